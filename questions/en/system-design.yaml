- id: system-design-listing-photos
  level: junior
  question: >-
    A second-hand marketplace takes 50,000 photos a day, about 4 MB each, and saves them on its one web
    server's disk. The disk is filling up, uploads tie up the server, and a results page with 30 small
    previews takes 12 seconds on a phone. Estimate a year's storage, then say where the files should live, how
    they get there and how you would make the page fast.
  keyPoints:
    - Estimates about 200 GB a day, or roughly 70 TB a year, which rules out keeping the photos on one
      server's disk.
    - Puts the files in object storage and keeps only their keys and metadata in the database, so storage
      grows apart from the servers.
    - Takes the upload traffic off the web server, for example with a short-lived signed URL that lets the
      client upload directly.
    - Serves resized, compressed previews, because 30 originals make a page of about 120 MB.
    - Delivers the images through a CDN, so repeat requests are answered from a cache near the user.
  terms: [object storage, CDN, presigned URL, thumbnail]
  followUp:
    Sellers must now also upload a photo of an identity document, which only two support staff may see. What
    do you do differently for those files?
  followUpPoints:
    - Keeps them in private storage, apart from the public photos, because a URL that is hard to guess is not
      access control.
    - Checks the viewer's permission on each request before streaming the file or issuing a link that soon
      expires.
    - Deletes them after a set period, since a document that is no longer held cannot leak.

- id: system-design-cache-course-page
  level: junior
  question: >-
    A course site's detail page gets 1,000 requests a second, and each one runs the same 40 ms query for one
    of 5,000 courses. A course is edited a few times a week, the edit must show within a minute, and the
    database is at 90% CPU. You decide to add a cache: describe a read, an edit, where the cache lives given
    six app servers, and how you would tell that it works.
  keyPoints:
    - On a read, looks the course up in the cache by its id and on a miss queries the database and stores the
      result, so repeat reads skip the query.
    - On an edit, writes the database first and then deletes or replaces the cached entry, because the
      database remains the source of truth.
    - Gives entries a lifetime of a minute or less, so the freshness requirement holds even when an
      invalidation is missed.
    - Chooses between a shared cache and one in each server's memory, noting that local copies are faster but
      can disagree after an edit.
    - Watches the hit rate together with database load or response time, because a cache that mostly misses
      only adds work.
  terms: [TTL, invalidation, hit rate, cache-aside]
  followUp:
    During a promotion, the entry for the most popular course expires, and hundreds of requests for it reach
    the database at the same moment. Why does that happen, and how do you prevent it?
  followUpPoints:
    - Explains that every request arriving before the first one refills the entry also misses and runs the
      same query.
    - Lets only one request rebuild the entry, or refreshes it before it expires, so the database sees one
      query.
    - Says what other requests get during the rebuild, such as the previous value or a short wait for the
      shared result.

- id: system-design-slow-export
  level: junior
  question: >-
    An "Export all orders" button builds a CSV file inside the HTTP request. For large customers it takes four
    minutes, the load balancer cuts the connection at 60 seconds, and people click again until the servers run
    out of memory. Redesign it: what happens on the click, how does the user get the file, and how do you deal
    with repeated clicks, memory use and a crash halfway?
  keyPoints:
    - Records a job and returns its id at once while a background worker builds the file, so no request has to
      outlast the timeout.
    - Stores the finished file and tells the user through a status check or a notification with a link, so
      they can leave the page.
    - Returns the existing job when the same export is already waiting or running, so extra clicks create no
      extra work.
    - Reads the rows in batches and streams them to the file, so memory use does not grow with the number of
      orders.
    - Keeps the job in durable storage and retries it a limited number of times, so a crashed worker does not
      lose it.
  terms: [queue, worker, polling, streaming, retry]
  followUp:
    One customer starts 200 different exports, and everyone else's five-second export now waits for an hour.
    What do you change?
  followUpPoints:
    - Identifies that a single first-in, first-out queue lets one customer occupy every worker.
    - Caps running jobs for each customer or takes customers in turn, so others get a worker promptly.
    - Monitors how long jobs wait, because that is the delay users feel and the signal for adding workers.

- id: system-design-second-server
  level: junior
  question: >-
    A booking site runs its app and its database on one machine, keeps logins in the app's memory and sends
    reminder emails from a timer in the app. Every deploy takes it down for two minutes, and last month a
    hardware fault took it down for five hours. Describe a setup that survives the loss of any one machine,
    what in the app must change for it, and how you would deploy without downtime.
  keyPoints:
    - Runs at least two app instances behind a redundant or managed load balancer with health checks, so
      traffic avoids a dead instance.
    - Moves the database off the app machine and gives it a standby that can take over, because otherwise it
      remains a single point of failure.
    - Moves logins to a shared store or to signed cookies, so any instance can serve any user.
    - Makes sure that each reminder is sent by only one instance, because a timer in every copy would send
      duplicates.
    - Replaces instances gradually or switches to a ready new set, letting requests in progress finish, so
      something is always serving.
  terms: [load balancer, health check, stateless, failover, replica]
  followUp:
    Suppose the database has a live copy on a second machine. A colleague says that nightly backups are now a
    waste of money. What do you answer?
  followUpPoints:
    - Explains that replication also copies a mistaken delete or corrupted data, so a replica cannot take you
      back in time.
    - Keeps backups away from the live system, with point-in-time recovery if losing a day's bookings is too
      much.
    - Restores a backup regularly as a test, because only that shows it is usable and how long recovery takes.

- id: system-design-api-rate-limit
  level: mid
  question: >-
    A public API runs on 20 servers and handles 30,000 requests a second. Each customer's plan allows 600
    requests a minute with short bursts, but nothing enforces it, and one customer's script recently slowed
    everyone down. Design the limiter: what it counts by, its algorithm, where its state lives, what a refused
    caller sees, and what happens when the limiter itself fails.
  keyPoints:
    - Counts by authenticated customer or API key, because IP addresses are shared between customers and one
      customer can use many.
    - Picks an algorithm such as a token bucket or sliding window and explains how it bounds bursts, which a
      fixed window lets double at its boundary.
    - Shares or divides the allowance across the servers, because 20 independent full allowances would admit
      up to 20 times the plan.
    - Refuses with HTTP 429 and says when to try again, so well-behaved clients can slow down.
    - Makes a reasoned choice for a limiter outage, such as a short timeout and rough local limits, so the
      limiter does not take the API down with it.
  terms: [token bucket, sliding window, "429", Retry-After, fail open]
  followUp:
    A customer stays under the limit but calls only a report endpoint that takes 20 seconds, and the API slows
    down again. How do you extend the design?
  followUpPoints:
    - Notes that a count of requests ignores their cost, since 10 a second at 20 seconds each keeps 200
      running at once.
    - Caps each customer's requests in progress or charges expensive calls more of the allowance.
    - Gives the reports their own capacity or a background queue, so they cannot starve cheap calls.

- id: system-design-outgoing-webhooks
  level: mid
  question: >-
    Your shipping platform must send 5 million status events a day to webhook URLs entered by 8,000 customers.
    Some endpoints take 30 seconds to answer and some are down for a day. Design delivery so that no event is
    silently lost and a bad endpoint does not delay the others, and say how a receiver deals with duplicates,
    events out of order and forged requests.
  keyPoints:
    - Stores each event durably and sends it from background workers, so a crash or a slow receiver does not
      lose it or block the status change.
    - Retries with growing delays for longer than a day and then keeps the failure visible for replay, so a
      long outage loses nothing silently.
    - Sets a timeout and limits the deliveries in progress for each endpoint, so slow receivers cannot occupy
      all the workers.
    - Gives each event an id that stays the same across retries, so the receiver can drop the duplicates that
      retries cause.
    - Includes a version for each shipment or has the receiver fetch the current state, because a retried old
      event can arrive after a newer one.
    - Signs the body and a timestamp with a key that the receiver can verify, so forged or long-replayed
      requests are rejected.
  terms: [exponential backoff, at-least-once, HMAC, dead-letter queue, idempotent]
  followUp:
    Customers can enter any URL, and your senders run inside your private network. What is the risk, and how
    do you contain it?
  followUpPoints:
    - Identifies server-side request forgery, in which the sender is made to call internal services on a
      customer's behalf.
    - Checks the resolved address at connection time and on any redirect, because a name that was public when
      saved can later point inside.
    - Sends through a proxy or network with no route to internal services, so one missed check is not enough
      for a breach.

- id: system-design-catalogue-search
  level: mid
  question: >-
    A shop searches its 8 million products with a substring match in the main database, which takes five
    seconds, finds nothing for "runing shoes" and lists results in no useful order. You need answers in 200 ms
    at 500 searches a second, and product edits must be searchable within a minute. Design the search,
    covering speed, typos, ranking, keeping it current, and changing how text is indexed without downtime.
  keyPoints:
    - Uses an inverted index, in a search engine or the database's own full-text search, so a query looks up
      terms and does not scan every product.
    - Handles typos with fuzzy matching, n-grams or spelling correction, because exact term lookup still
      misses a misspelt word.
    - Ranks by text relevance combined with signals such as the matched field, sales or stock, so the
      likeliest purchase comes first.
    - Updates the index from each product change, deletes included, by a path that survives failures, so it
      does not drift from the database.
    - Builds a new index beside the old one, catches up on edits made meanwhile and then switches, so search
      keeps working during a rebuild.
  terms: [inverted index, fuzzy matching, BM25, change data capture, reindex]
  followUp:
    A colleague has a new ranking formula and says that the results "look better". How do you find out whether
    they are?
  followUpPoints:
    - Compares both rankings offline on a representative set of queries with relevance judgements, using a
      measure that rewards good top results.
    - Runs a controlled live test on outcomes such as purchases after a search, because offline judgements are
      only a stand-in.
    - Allows for position bias in click data, since people click what is on top partly because it is on top.

- id: system-design-chat-delivery
  level: mid
  question: >-
    A team chat app has 200,000 clients online, each asking for new messages every two seconds, and nearly
    every answer is empty. Messages must now arrive within half a second, in the same order for everyone in a
    room, and a phone that loses its signal for ten minutes must miss none. Design the transport, the path of
    a message across many servers, the ordering and the recovery.
  keyPoints:
    - Replaces polling with held connections such as WebSockets or server-sent events, removing about 100,000
      mostly empty requests a second and the polling delay.
    - Routes each message to the servers holding the room's members through publish and subscribe or a
      connection registry, because sender and readers are on different servers.
    - Stores a message before acknowledging it to the sender, so a server crash cannot lose something shown as
      sent.
    - Assigns an increasing sequence within each room on the server side, because client clocks and arrival
      order disagree.
    - Has a reconnecting client ask for everything after the last position it holds, because live pushes are
      lost while it is away.
  terms: [WebSocket, pub/sub, sequence number, acknowledgement]
  followUp:
    A network fault drops all 200,000 clients, and they all come back in the same second. What breaks, and how
    do you prepare for it?
  followUpPoints:
    - Names the surge of handshakes, authentication and history reads, which costs far more than holding idle
      connections.
    - Has clients reconnect with backoff and random jitter, so their attempts are spread over time.
    - Limits the rate of new connections or catch-up reads on the server, because not every client will
      behave.

- id: system-design-home-feed
  level: senior
  question: >-
    A social app has 20 million daily users who each open their feed ten times a day, and it takes 4 million
    new posts a day. The average account has 200 followers, but a few have over 10 million, and building each
    feed by querying every followed account now takes three seconds. Estimate the load and design a feed that
    opens in 200 ms, covering the very large accounts, what you store, paging while new posts arrive, and
    deleted posts.
  keyPoints:
    - Estimates about 2,300 feed reads and 50 posts a second on average, and uses that imbalance to justify
      doing work when a post is written.
    - Fills followers' precomputed feeds in the background for ordinary accounts, so opening a feed reads one
      prepared list.
    - Merges posts from very large accounts at read time, because one such post would otherwise cause over 10
      million writes.
    - Stores a bounded list of post ids for each user and fetches the bodies separately, so storage stays
      affordable and a post has one copy.
    - Pages by a cursor or a snapshot, because offsets shift as new posts arrive and repeat items.
    - Checks deletion and visibility when the feed is read, because removing a post from every list takes
      time.
  terms: [fan-out, cursor, cache, eventual consistency]
  followUp:
    Product now wants the feed ordered by predicted interest instead of time, within the same 200 ms. How does
    the design change?
  followUpPoints:
    - Separates cheap candidate retrieval from scoring, so the expensive model sees only a few hundred posts.
    - Keeps the ranked order or the ids already shown for the session, because scores change between pages.
    - Gives ranking a deadline and falls back to a simple order, so a slow model does not empty the feed.

- id: system-design-region-failover
  level: senior
  question: >-
    A records service runs in one cloud region, with a 3 TB database and 2,000 writes a second. After a
    six-hour regional outage, the business asks to be back within 15 minutes and to lose at most 30 seconds of
    data; the nearest other region is an 80 ms round trip away. Choose a topology and a replication mode, walk
    through the failover, and say how you would know beforehand that both targets will be met.
  keyPoints:
    - Chooses a topology against the targets, such as a warm standby, explaining that restoring backups is too
      slow or that writing in both regions adds conflicts.
    - Weighs asynchronous replication, which fits the 30 seconds allowed, against synchronous replication,
      which adds at least 80 ms to every commit.
    - Stops the old primary from accepting writes before promoting the standby, because a region that looks
      dead may only be cut off.
    - Moves traffic by a mechanism that works without the failed region, counting detection, decision and DNS
      or routing delay in the 15 minutes.
    - Alerts on replication lag well below 30 seconds, because the lag at the moment of failure is the data
      that is lost.
    - Rehearses a full failover under realistic load, because missing capacity, secrets and dependencies show
      up only then.
  terms: [RTO, RPO, replication lag, split brain, fencing]
  followUp:
    Suppose you failed over, and the old region returns holding 20 seconds of writes that the new primary
    never saw. What do you do with them, and how do you move back?
  followUpPoints:
    - Keeps the old primary out of service and saves its extra writes, because the two histories have
      diverged.
    - Reconciles those writes by business rules or review, since replaying them blindly could overwrite newer
      changes.
    - Resynchronises the old region as a replica and moves back in a planned switchover once it has caught up.

- id: system-design-retry-storm
  level: senior
  question: >-
    A request passes through a gateway, a page service and a pricing service, which calls a recommendations
    service that the page could do without. Each of the three callers waits up to 30 seconds and makes up to
    three attempts. Recommendations slowed down for one minute, yet the whole site was down for 40 and
    recovered only when traffic was blocked. Explain why the failure spread and why it lasted, and redesign
    the calls and the services' behaviour under overload.
  keyPoints:
    - Explains that callers waiting on the slow service used up their threads or connections, so unrelated
      requests failed as well.
    - Explains that retries multiply across the layers, up to 27 calls for one request, which kept the system
      overloaded after the trigger had passed.
    - Sets short timeouts within one deadline passed down the chain, so no service works on a request that its
      caller has given up on.
    - Retries at one layer only or within a budget, with backoff and jitter, so retries add a bounded amount
      of load.
    - Isolates the optional call with a circuit breaker or its own small pool and serves the page without it,
      so its failure stays local.
    - Bounds queues and rejects excess work early, so the requests that are accepted still finish in time.
  terms: [circuit breaker, load shedding, deadline, jitter, bulkhead]
  followUp:
    On another day demand is twice your capacity, and more servers are ten minutes away. How do you decide
    which requests to drop, and how do you check beforehand that this works?
  followUpPoints:
    - Ranks requests by importance and carries that rank through the calls, so background and optional work is
      dropped first.
    - Triggers rejection on a direct sign of saturation, such as queue delay or requests in progress, before
      expensive work is done.
    - Load tests beyond capacity and checks that successful throughput stays level and that the system
      recovers unaided.

- id: system-design-tenant-sharding
  level: senior
  question: >-
    A project-management product keeps 30,000 customer companies in one 12 TB database, on the largest machine
    available, and writes will exceed its capacity in about a year. Nearly every query stays within one
    company, the largest company makes 15% of the load, and an internal dashboard reports across all of them.
    Design the split: the key, the routing, the largest customer, moving a company with at most seconds of
    interruption, and the dashboard.
  keyPoints:
    - Partitions by company, because queries and transactions then stay on one shard.
    - Routes through a directory or movable logical shards, because a plain hash modulo the machine count
      relocates most companies whenever a machine is added.
    - Places companies by measured load and gives the largest its own capacity, because equal numbers of
      companies do not mean equal load.
    - Moves a company by copying a snapshot, streaming later changes and pausing its writes only for the final
      switch, so the interruption does not depend on its size.
    - Compares source and target before switching, for example by counts and checksums, so an incomplete copy
      never goes live.
    - Feeds the dashboard from a separate analytical store or precomputed totals, so it does not query every
      live shard.
  terms: [shard key, hot shard, change data capture, cutover, rebalancing]
  followUp:
    Suppose you now have 40 shards and must rename a column that the application reads and writes all the
    time. How do you roll that out?
  followUpPoints:
    - Adds the new column, writes both, backfills, moves reads and only then drops the old one, so running
      code works at every step.
    - Migrates a small shard first and continues in throttled waves, so a mistake reaches few customers.
    - Tracks each shard's schema version and makes the steps resumable, because some shards will fail or lag.
