- id: cs-basics-slow-membership
  level: junior
  question: >-
    A script checks each of today's customer emails against a list of known ones with `if email in
    known_list`. With 1,000 entries on each side it takes 10 ms, and with 200,000 on each side it takes about
    7 minutes. Explain that growth. Which data structure would you use, why is it faster and what does it
    cost, and what could you do with sorting instead?
  keyPoints:
    - >-
      Each check scans the list, so the total work is quadratic and 200 times the input takes about 40,000
      times as long.
    - >-
      A hash set computes where an item belongs from its hash, so a look-up takes constant time on average.
    - >-
      Building the set once and checking every email takes linear time overall, because each item is handled
      once.
    - >-
      The set needs extra memory in proportion to the known emails, because it keeps a table with spare slots.
    - >-
      Sorting allows binary search or one merging pass, which takes O(n log n) overall with little extra
      memory.
  terms: [hash set, quadratic, time complexity, binary search]
  followUp: >-
    Hash table operations are called constant time. When is a single look-up or insert much slower than that,
    and why is the claim still fair?
  followUpPoints:
    - >-
      Many keys in one bucket make a look-up compare them in turn, which a poor hash function or crafted input
      can cause.
    - >-
      An insert that triggers a resize moves every entry, so that one operation takes linear time.
    - >-
      The table grows by a factor each time, so the cost of resizing averages out to a constant for each
      insert.

- id: cs-basics-broken-text
  level: junior
  question: >-
    A customer named "José" appears as "JosÃ©" in an export. In the same system, cutting a Korean nickname to
    10 bytes leaves a "�" at the end, and two names that both look like "José" compare as different. Explain
    how characters relate to bytes, and then the cause and the fix for each of the three symptoms.
  keyPoints:
    - >-
      Unicode gives characters code points and an encoding turns those into bytes, with UTF-8 using one to
      four bytes for each.
    - >-
      "JosÃ©" is UTF-8 read as a single-byte encoding such as Latin-1, so writer and reader must agree on the
      encoding explicitly.
    - >-
      A Korean syllable takes three bytes in UTF-8 and the cut split one, so text must be shortened at a
      character boundary.
    - >-
      "é" can be one code point or an "e" with a combining accent, so both names must be normalised to the
      same form before comparing.
  terms: [UTF-8, code point, encoding, normalisation, NFC]
  followUp: >-
    A nickname may have at most 10 characters. A user types one family emoji, and JavaScript reports a length
    of 11. Why, and how would you enforce the limit?
  followUpPoints:
    - >-
      JavaScript counts UTF-16 code units, and this emoji is several code points joined together, most taking
      two units each.
    - >-
      The limit counts grapheme clusters with a Unicode library, because those match what a person sees as one
      character.
    - >-
      A separate byte limit protects storage, because one cluster can hold very many code points.

- id: cs-basics-password-storage
  level: junior
  question: >-
    A site stores its 2 million passwords as plain SHA-256 hashes, and you notice that 9,000 rows have the
    same value. One teammate says that hashes cannot be reversed, so a leak would be harmless; another wants
    to switch to AES encryption. Respond to both, and explain what the repeated value reveals. How would you
    store passwords and check one at login?
  keyPoints:
    - >-
      An attacker can hash billions of guesses a second and compare them, so a fast hash exposes common
      passwords without being reversed.
    - >-
      Equal passwords give equal hashes, so each needs its own random salt to stop one guess or a precomputed
      table from cracking many accounts.
    - >-
      Encryption is the wrong tool, because whoever gets the key recovers every password and login never needs
      the original.
    - >-
      A deliberately costly password hash such as Argon2id, scrypt or bcrypt is used, because it makes every
      guess expensive.
    - >-
      Login hashes the entered password with the stored salt and parameters and compares the results, so the
      password itself is never kept.
  terms: [salt, Argon2, bcrypt, brute force, work factor]
  followUp: >-
    You do not know the users' passwords, and half of them will not log in this year. How do you move all 2
    million to a stronger scheme?
  followUpPoints:
    - >-
      Each old hash is itself hashed with the strong scheme now and the old value removed, so inactive
      accounts are protected too.
    - >-
      Each row records its scheme, so login knows which steps to apply.
    - >-
      At the next successful login the password is hashed directly with the new scheme, because only then is
      it available.

- id: cs-basics-deep-recursion
  level: junior
  question: >-
    A recursive function counts the replies under a comment. It handles a thread with 1 million replies nested
    at most 5 deep, but crashes on a chain of 50,000 replies that each answer the previous one, although
    gigabytes of memory are free. What runs out, and why does the free memory not help? Rewrite the approach
    in words, give its time and space cost, and say whether raising a limit would be a good fix.
  keyPoints:
    - >-
      Each unfinished call keeps a frame on the call stack, so stack use follows the depth and not the total
      number of replies.
    - >-
      A thread's stack has a small limit of its own, so it overflows however much heap memory is free.
    - >-
      A loop with an explicit stack or queue of comments still to visit fixes it, because that collection
      lives on the heap and can grow.
    - >-
      The loop takes linear time and at worst linear space, because each comment is added and removed once.
    - >-
      Raising the stack size or the recursion limit only moves the failure, because users control the depth.
  terms: [call stack, stack overflow, stack frame, heap, depth-first]
  followUp: >-
    A data bug makes one comment a reply to its own descendant. What does a loop-based traversal do then, and
    how do you detect and report it?
  followUpPoints:
    - >-
      The data now has a cycle, so a traversal that starts inside it never ends.
    - >-
      A set of visited ids stops it in linear time, because in a tree no comment is reached twice.
    - >-
      The repeated id is reported as an error, because silently skipping it hides corrupt data.

- id: cs-basics-dns-cutover
  level: mid
  question: >-
    You moved an API to a new IP address and changed its DNS record, which had a TTL of 24 hours; you lowered
    the TTL to 60 seconds in the same edit. An hour later 40% of the traffic still reaches the old server, and
    one partner's service still does after 3 days. Explain how a client gets the address and why each group is
    late. How would you check where the old answer comes from, and how should the move have been run?
  keyPoints:
    - >-
      A client asks a recursive resolver, which gets the record from the authoritative server and caches it,
      so a change is not pushed to anyone.
    - >-
      Answers cached before the edit keep their old 24-hour lifetime, because the new TTL is seen only at the
      next fetch.
    - >-
      The partner probably keeps connections open or resolved the name only once, because a TTL does not
      affect either.
    - >-
      Querying the authoritative server and the client's resolver separately locates the stale answer, because
      a cached one shows its remaining TTL.
    - >-
      The TTL is lowered at least 24 hours before the move, so all long-lived answers have expired by then.
    - >-
      The old address keeps serving or forwarding until its traffic ends, because some clients will always be
      late.
  terms: [recursive resolver, authoritative, cache, dig, keep-alive]
  followUp: >-
    For the next move you use a new host name. Someone looked it up just before the record was created, and
    their whole office gets "no such host" for a while afterwards. Why, and what controls how long?
  followUpPoints:
    - >-
      Resolvers also cache the answer that a name does not exist, so everyone behind that resolver gets it.
    - >-
      The duration comes from the zone's SOA record and not from the new record's TTL, which the resolver has
      not seen.

- id: cs-basics-tcp-message-boundaries
  level: mid
  question: >-
    A client sends JSON messages over a TCP connection with one `write` each, and the server parses whatever
    each `read` returns as one message. It works on a laptop, but in production about 1 in 500 reads holds
    half a message or two joined together, and a colleague blames packet loss. What does TCP guarantee, and is
    the colleague right? Design the message format and the read loop, including protection against a faulty
    peer.
  keyPoints:
    - >-
      TCP delivers an ordered stream of bytes with no message boundaries, so one write need not match one
      read.
    - >-
      Lost packets are retransmitted before later bytes are delivered, so the fault is the server's assumption
      and not missing data.
    - >-
      Each message gets a length prefix or a delimiter that cannot occur inside it, so the receiver can find
      its end.
    - >-
      The reader appends to a buffer, takes out every complete message and keeps the remainder, because a read
      can end anywhere.
    - >-
      A maximum message size and a read deadline are enforced, because a peer could otherwise hold unlimited
      memory or wait for ever.
  terms: [byte stream, framing, length prefix, buffer, retransmission]
  followUp: >-
    The client's `write` returns successfully just after the server has lost power. What does that success
    mean, and how can the client know that a message was handled?
  followUpPoints:
    - >-
      Success means only that the local kernel accepted the bytes into its send buffer.
    - >-
      Only a reply from the application proves handling, because even a TCP acknowledgement shows just that
      the peer's kernel received the bytes.
    - >-
      Timeouts or heartbeats are needed, because a peer that lost power sends nothing to close the connection.

- id: cs-basics-larger-than-memory
  level: mid
  question: >-
    You have a 200 GB log with one URL on each line, about 1 billion of them distinct, and one machine with 8
    GB of memory and plenty of disk. You need the exact 100 most frequent URLs. Why does a simple map of
    counts fail, and would merging the top 100 of each consecutive 1 GB piece be right? Describe a method that
    works, how you would pick the final 100, and what dominates its running time.
  keyPoints:
    - >-
      A map needs an entry for each distinct URL, so a billion entries take many times the 8 GB available.
    - >-
      Merging the winners of consecutive pieces can be wrong, because a URL can miss every piece's top 100 and
      still be among the top overall.
    - >-
      Splitting the lines into files by a hash of the URL, or sorting them externally, brings equal URLs
      together so each can be counted exactly in limited memory.
    - >-
      A min-heap of 100 entries keeps the best totals so far, because each new total need only be compared
      with the smallest.
    - >-
      The time is mostly a few sequential passes over the data, because it must be read, written out and read
      again.
  terms: [hash partitioning, external sort, min-heap, sequential I/O]
  followUp: >-
    Now the URLs arrive as an endless stream, you have 100 MB and no disk, and approximate results are
    acceptable. What would you use, and how can it be wrong?
  followUpPoints:
    - >-
      A fixed-size summary, such as Count-Min Sketch with a heap or Space-Saving, bounds memory because it
      does not keep every URL.
    - >-
      Its counts have an error that shrinks with more memory, so URLs with similar counts near the cut-off can
      be ranked wrongly.

- id: cs-basics-certificate-chain
  level: mid
  question: >-
    After a certificate renewal, your HTTPS API works in desktop browsers, but `curl` and a partner's backend
    fail with "unable to get local issuer certificate". The certificate is in date and from a public
    authority, and the partner proposes turning verification off "since the traffic is still encrypted". What
    does a client check before it trusts a server? Give the likely cause, why browsers differ, how you would
    confirm and fix it, and your reply to the partner.
  keyPoints:
    - >-
      The client verifies a chain of signatures from the server's certificate to a root that it already
      trusts, because anyone can create a certificate.
    - >-
      It also checks that the certificate is in date and names the requested host, because a valid certificate
      for another site proves nothing.
    - >-
      The server is probably not sending the intermediate certificate, so inspecting the chain that it
      presents and serving the full one fixes it.
    - >-
      Browsers hide the fault because they cache, preload or fetch intermediates, which many other clients do
      not.
    - >-
      Without verification, an attacker on the path can present their own certificate and read everything,
      because encryption alone does not say who is at the other end.
  terms: [intermediate certificate, trust store, root CA, man-in-the-middle, openssl s_client]
  followUp: >-
    The certificate is public, so why can an attacker not simply copy it? And if the private key leaks next
    year, can TLS 1.3 traffic recorded today be read?
  followUpPoints:
    - >-
      The server must sign the handshake with the matching private key, which a copy of the certificate does
      not give.
    - >-
      Recorded traffic stays secret, because its keys came from an ephemeral key exchange and not from the
      certificate's key.
    - >-
      A leaked key does allow impersonation from then on, so the certificate must be revoked and the key
      replaced.

- id: cs-basics-ports-exhausted
  level: senior
  question: >-
    A Linux gateway opens a new TCP connection for each request to one backend address and port, and closes it
    after the reply. At about 470 requests a second, connects begin to fail with "Cannot assign requested
    address", while CPU is low and some 28,000 sockets belong to no process. What are those sockets, why do
    they exist, and why is the limit at that rate? Give the best fix and the stopgaps, and say whether a
    higher file descriptor limit would help.
  keyPoints:
    - >-
      The side that closes first keeps the connection in TIME_WAIT, which lasts 60 seconds on Linux, so the
      gateway accumulates them.
    - >-
      That state lets the last acknowledgement be repeated and old segments expire, so they are not mistaken
      for part of a new connection.
    - >-
      With the other three parts of the address tuple fixed, about 28,000 ephemeral ports divided by 60
      seconds allow about 470 new connections a second.
    - >-
      Reusing connections through a keep-alive pool is the best fix, because port use then follows concurrency
      and not the request rate.
    - >-
      A wider port range, more source or destination addresses, or `tcp_tw_reuse` raise the ceiling, because
      they add tuples or free them sooner.
    - >-
      More file descriptors do not help, because these sockets are already closed and hold none.
  terms: [TIME_WAIT, ephemeral port, 4-tuple, keep-alive, connection pool]
  followUp: >-
    With pooled connections, a few requests now fail with "connection reset", always after a quiet period.
    Why, and what do you change?
  followUpPoints:
    - >-
      The backend or a device in between dropped the idle connection, and the gateway reused it before
      noticing.
    - >-
      The pool's idle timeout is set below the shortest one on the path, so the gateway retires connections
      first.
    - >-
      Only requests that are safe to repeat are retried automatically, because a reset does not always prove
      that nothing was processed.

- id: cs-basics-power-loss-file
  level: senior
  question: >-
    An agent on 10,000 Linux devices saves a 2 MB state file by opening it with truncation, writing and
    closing it. After power cuts, some devices have an empty or partial file, even when the save had returned
    successfully seconds earlier; killing the process after a save never reproduces it. Explain both
    observations. Give a sequence of calls that always leaves the complete old or new state and makes a
    reported success durable, with the reason for each step.
  keyPoints:
    - >-
      `write` and `close` leave data in the kernel's page cache, which survives the death of the process but
      not a loss of power.
    - >-
      Truncating destroys the old state before the new one is durable, so there is a window with no good copy.
    - >-
      The new state is written to a temporary file on the same file system and renamed over the old one,
      because that rename replaces the name atomically.
    - >-
      The temporary file is synced before the rename, because the rename could otherwise reach the disk before
      the data.
    - >-
      The directory is synced after the rename and before reporting success, because the changed name is
      directory data that can still be lost.
  terms: [page cache, fsync, rename, atomic, directory entry]
  followUp: >-
    The state now changes 200 times a second, a few bytes at a time, so rewriting the file is too slow. How do
    you store it, and how do you recover after a power cut?
  followUpPoints:
    - >-
      Changes are appended to a log and acknowledged after a sync that several can share, so each costs a
      small sequential write.
    - >-
      Each record has a length and a checksum, so recovery can recognise and drop a torn tail.
    - >-
      A periodic snapshot is made durable before the log it covers is removed, so recovery time is bounded and
      nothing is lost.

- id: cs-basics-fork-snapshot
  level: senior
  question: >-
    An in-memory store uses 20 GB on a 32 GB Linux host with no swap, and takes snapshots by calling `fork()`
    and letting the child write its memory to disk. Each fork pauses the server for about 200 ms; at night
    memory barely rises, but under heavy writes the kernel kills the process, and it is worse with transparent
    huge pages. Explain why the child sees a consistent snapshot, and then the pause, the kill and the effect
    of huge pages. What would you change?
  keyPoints:
    - >-
      After the fork both processes share the same physical pages and a page is copied only when one writes to
      it, so the child keeps the old contents at little initial cost.
    - >-
      The pause comes from copying the page tables, whose size grows with the memory mapped.
    - >-
      Each page that the parent changes during the snapshot is duplicated, so heavy scattered writes can need
      more than the 12 GB free.
    - >-
      The fork succeeds and the kill comes later, because the kernel can promise memory that it allocates only
      when a page is written.
    - >-
      With huge pages a small write can copy or split a 2 MB page instead of copying 4 KB, so latency and
      often memory use rise.
    - >-
      Leaving headroom for the measured write rate, shortening the snapshot or taking it on a dedicated
      replica helps, because the extra memory depends on the pages changed while the child runs.
  terms: [copy-on-write, page table, page fault, overcommit, OOM killer]
  followUp: >-
    During a snapshot, monitoring adds up the two processes' resident memory and reports 41 GB on this 32 GB
    host. How is that possible, what would you measure, and which figure for the host would you alert on?
  followUpPoints:
    - >-
      Resident size counts a shared page in full for each process, so the sum counts most of the data twice.
    - >-
      Proportional set size or private dirty memory shows the real cost, because shared pages are divided or
      left out.
    - >-
      Alerts use available memory and not free memory, because the page cache filled by writing the snapshot
      can be reclaimed.

- id: cs-basics-long-fat-link
  level: senior
  question: >-
    Copying a file over one TCP connection reaches nearly 1 Gbit/s inside a data centre, but only about 40
    Mbit/s between continents on an idle 1 Gbit/s link with a 200 ms round trip. Eight parallel copies each
    get that same 40 Mbit/s, and management offers to buy a 10 Gbit/s link. Explain the figure with a
    calculation, and say whether the upgrade would help. Which two mechanisms could be the limit, how would
    you tell them apart, and what would you change for each?
  keyPoints:
    - >-
      A sender can have only one window of unacknowledged data in flight for each round trip, so 40 Mbit/s at
      200 ms means a window of about 1 MB.
    - >-
      Filling the link needs about 25 MB in flight, its bandwidth times the round trip, so more bandwidth does
      nothing for a connection limited by its window.
    - >-
      Flow control may be the limit, in which case socket or application buffers are raised with window
      scaling on, because they cap the data in flight.
    - >-
      Congestion control may be the limit, in which case the loss is fixed or an algorithm such as BBR is
      used, because even rare loss keeps a loss-based window small on a long path.
    - >-
      Socket statistics or a packet capture tell them apart, because one shows a full, steady window and the
      other shows retransmissions and a shrinking congestion window.
  terms: [bandwidth-delay product, receive window, congestion window, window scaling, packet loss]
  followUp: >-
    Over the same link, fetching a 100 KB response on a new HTTPS connection takes about a second however
    large the buffers are. Where does the time go, and what helps?
  followUpPoints:
    - >-
      The TCP and TLS 1.3 handshakes take one round trip each before the request is sent.
    - >-
      Slow start begins with about 14 KB and roughly doubles each round trip, so the response needs three or
      four more.
    - >-
      Reusing warm connections or serving from near the user helps, because the cost is the number and length
      of round trips.
