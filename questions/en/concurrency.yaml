- id: concurrency-lost-increments
  level: junior
  question: >-
    Eight threads each run `count++` 100,000 times on one shared integer, and the final value is about 430,000
    and different on every run. A colleague notes that it works with 100 iterations and suggests declaring the
    Java field `volatile`. Walk through how an increment gets lost, and respond to both remarks. Give one fix
    that keeps the shared counter and one that avoids sharing it.
  keyPoints:
    - >-
      An increment is a read, an add and a write, so two threads can read the same value and one overwrites
      the other's result.
    - >-
      A short run proves nothing, because the threads may barely overlap and the fault depends on timing.
    - >-
      `volatile` does not fix it, because it makes writes visible without making the read and the write one
      step.
    - >-
      An atomic increment or one shared lock fixes it, because no other update can take effect between the
      read and the write.
    - >-
      Each thread can count on its own and the totals be added after all have finished, because unshared data
      needs no lock.
  terms: [race condition, atomic, read-modify-write, lock, visibility]
  followUp: >-
    The code now keeps an atomic `count` and an atomic `sum`, and another thread reports `sum / count`. Is the
    reported average always right, and what would you do?
  followUpPoints:
    - >-
      A reader can see one value updated and the other not, because two atomic operations are not atomic
      together.
    - >-
      Writers and readers share one lock, or swap one immutable pair atomically, so the two values always
      belong together.

- id: concurrency-last-item
  level: junior
  question: >-
    A shop runs on three servers. Its code reads a product's stock from the database, checks that it is above
    zero, and saves the value minus one; in a sale, 100 units were sold 112 times. Explain how, and whether an
    in-process lock or simply wrapping the code in a transaction at READ COMMITTED would stop it. Show a fix,
    and how you would test it.
  keyPoints:
    - >-
      Several requests read the same stock before any of them writes, so all pass the check and sell the same
      unit.
    - >-
      An in-process lock is not enough, because each of the three servers has its own.
    - >-
      The transaction alone is not enough, because a plain read at that level does not stop others from
      reading and changing the row.
    - >-
      The database ties the check to the write, by a conditional update whose row count is checked, a locking
      read or a version check, so only one buyer gets each unit.
    - >-
      The test releases many buyers at once against a real database and checks that sales equal the starting
      stock, because sequential calls never hit the race.
  terms: [race condition, conditional update, FOR UPDATE, row lock, affected rows]
  followUp: >-
    Assume overselling is fixed with a lock on the product's row. Now 50,000 people try for the 100 units in
    one second and the whole site slows down. Why, and what would you do?
  followUpPoints:
    - >-
      Requests queue on one row while holding database connections, so unrelated pages cannot get one.
    - >-
      A queue, a token counter or a sold-out flag turns most buyers away before the database, because only 100
      can succeed.
    - >-
      The database keeps the final check, so a fault in that gate cannot oversell.

- id: concurrency-transfer-hangs
  level: junior
  question: >-
    `transfer(from, to)` takes a mutex on `from`, then one on `to`, and moves the money. About once a week all
    transfers for a few accounts hang, with the CPU idle, until the process is restarted. Describe the
    sequence that causes this and how you would confirm it on the running process. How would you prevent it,
    and what would one global mutex cost?
  keyPoints:
    - >-
      Transfers from A to B and from B to A each hold one mutex and wait for the other, so neither can
      continue.
    - >-
      A thread dump confirms it, because it shows the threads blocked on each other's locks.
    - >-
      Taking the mutexes in one fixed order, such as by account id, prevents it because a cycle of waits
      cannot form.
    - >-
      One global mutex is correct but limits throughput, because transfers between unrelated accounts also run
      one at a time.
  terms: [deadlock, circular wait, lock ordering, thread dump]
  followUp: >-
    A colleague prefers to try the second mutex, release the first on failure and start again at once. What
    can go wrong, and how would you make that approach sound?
  followUpPoints:
    - >-
      Two threads can keep colliding and retrying in step, which is a livelock that burns CPU without
      progress.
    - >-
      A random delay with a limit on attempts breaks the symmetry and bounds the wait.
    - >-
      No balance changes until both mutexes are held, so giving up leaves nothing half done.

- id: concurrency-two-editors
  level: junior
  question: >-
    Two support agents open the same customer record at 10:00. One saves a new phone number at 10:03, the
    other saves a new address at 10:05, and the phone number reverts to the old one. Why did it happen
    although each save ran in a transaction? Design a fix, say what the second agent should see, and compare
    it with locking the record while the form is open.
  keyPoints:
    - >-
      The second save wrote back fields read at 10:00, and its transaction covered only the save and not the
      minutes of editing.
    - >-
      The form carries the version it loaded and the update applies only if that version still matches, so a
      stale save is detected atomically.
    - >-
      On a conflict the agent keeps their input and sees or merges the other change, because a blind retry
      would overwrite it again.
    - >-
      Locking for the whole edit blocks colleagues and needs an expiry for abandoned forms, so it pays only
      when conflicts are frequent or costly.
  terms: [lost update, optimistic locking, version, pessimistic locking, conflict]
  followUp: >-
    Someone suggests sending only the fields that changed, with no other check. When is that enough, and when
    is it not?
  followUpPoints:
    - >-
      It is enough for independent fields, because the two saves no longer touch each other's values.
    - >-
      Two edits of the same field still overwrite each other without notice.
    - >-
      Related fields, such as city and postcode, can end up in a combination that neither agent saw.

- id: concurrency-growing-queue
  level: mid
  question: >-
    A service hands jobs to a pool of 20 threads with an unlimited queue. Each job takes 200 ms, nearly all of
    it waiting on another API, and at peak 150 jobs arrive each second; latency climbs to minutes while the
    CPU stays at 10%, and then the process runs out of memory. Explain this with numbers. How would you size
    the pool, what limits that size, and what should happen when demand still exceeds it?
  keyPoints:
    - >-
      The pool completes about 100 jobs a second, so the queue grows by about 50 a second for as long as the
      peak lasts.
    - >-
      About 30 threads plus headroom are needed, because concurrency equals the arrival rate times the time
      for each job.
    - >-
      The other API's capacity limits the useful size more than the core count does, because the threads
      mostly wait.
    - >-
      The queue is bounded according to the acceptable wait, because a longer queue adds only latency and
      memory use.
    - >-
      When it is full, work is rejected or the producer is slowed, so the overload is signalled to callers.
  terms: [Little's law, backpressure, bounded queue, I/O-bound, load shedding]
  followUp: >-
    Each job is changed to submit two subtasks to the same fixed-size pool and wait for their results. Under
    load everything stops, though the code takes no locks. Why, and what is the fix?
  followUpPoints:
    - >-
      Every thread is held by a parent that waits for subtasks still in the queue, so no thread is left to run
      them.
    - >-
      A larger pool only moves the threshold, because enough parents can fill any fixed size.
    - >-
      Subtasks get their own pool or are composed without blocking, so a waiting parent never holds the thread
      they need.

- id: concurrency-stop-flag
  level: mid
  question: >-
    A Java worker spins in `while (!stopped) { n++; }`, and another thread sets the plain boolean field
    `stopped` to true. In production the worker is still running 10 minutes later, but it stops at once under
    a debugger or with a log line in the loop. Why is the runtime allowed to do this, and why does observing
    it hide the fault? Fix it, and explain how you would stop a worker that is blocked on an empty queue
    instead.
  keyPoints:
    - >-
      Nothing orders the write before the worker's reads, so the memory model does not require the worker ever
      to see it.
    - >-
      The JIT compiler may read the field once and move the check out of the loop, because nothing in that
      thread changes it.
    - >-
      Logging or debugging changes the optimisation or adds incidental synchronisation, so the symptom goes
      without any guarantee.
    - >-
      A volatile or atomic flag, or one lock on both sides, fixes it because the write then happens before
      later reads.
    - >-
      A blocked worker needs an interrupt or a special stop message, because it is not running to check the
      flag.
  terms: [happens-before, volatile, visibility, JIT, interrupt]
  followUp: >-
    Another thread builds a new settings object and assigns it to a plain shared field that workers read. What
    can a worker observe, and how do you make this safe without locking reads?
  followUpPoints:
    - >-
      A worker can see the new reference with non-final fields still at their defaults, because the writes may
      be reordered.
    - >-
      Publishing through a volatile or atomic reference makes everything written before it visible to a reader
      that sees it.
    - >-
      The object is not changed after publication, because later writes are not covered by that guarantee.

- id: concurrency-wait-and-notify
  level: mid
  question: >-
    A hand-written buffer of 2 slots has four producers and four consumers that share one lock and one
    condition variable. A consumer runs `if (empty) wait()` and then removes an item, a producer does the same
    for a full buffer, and each wakes one waiter afterwards. Sometimes a consumer removes from an empty
    buffer, and once that is fixed, every thread sometimes sleeps for ever. Explain what `wait` does with the
    lock, why each fault occurs, and how you would fix each.
  keyPoints:
    - >-
      `wait` releases the lock while sleeping and must take it again before returning, so other threads can
      change the buffer in between.
    - >-
      A consumer can wake to an empty buffer, because another consumer took the item first or the wake-up was
      spurious.
    - >-
      The condition is checked in a `while` loop, so a thread proceeds only when it holds under the lock.
    - >-
      A single signal can wake a thread of the wrong kind, because both kinds wait on one condition, so the
      thread that could proceed is never woken.
    - >-
      Separate not-empty and not-full conditions, or waking all waiters, fix the hang because the signal then
      reaches a thread that can use it.
  terms: [spurious wakeup, while loop, notifyAll, lost wakeup, monitor]
  followUp: >-
    Add a `close()` to such a buffer so that no accepted item is lost and no thread hangs. How does it behave?
  followUpPoints:
    - >-
      It sets a closed flag under the lock and wakes all waiters, whose loops also test that flag.
    - >-
      Producers are refused after closing, so no item arrives once the consumers have left.
    - >-
      Consumers drain the remaining items and get an end signal only when the buffer is both closed and empty.

- id: concurrency-blocked-event-loop
  level: mid
  question: >-
    A Node.js API normally answers in 20 ms. Whenever someone requests a report that takes 3 seconds of pure
    computation, every other request on that process stalls too, although the machine has 8 cores; marking the
    function `async` changed nothing. Why does this stall others when a 3-second database query does not, and
    why did `async` not help? How would you confirm the cause and fix it?
  keyPoints:
    - >-
      JavaScript callbacks share one event-loop thread and run to completion, so no other request is served
      during the computation.
    - >-
      A database query does not stall others, because the thread is free while the socket is waited on.
    - >-
      `async` only makes the function return a promise, so its computation still runs on the same thread.
    - >-
      Event-loop delay or a CPU profile confirms it, because they show one long synchronous call at the time
      of the stalls.
    - >-
      The work moves to worker threads or another process, or is cut into pieces that yield to the loop, so
      other requests get their turn.
  terms: [event loop, worker thread, CPU-bound, non-blocking, profile]
  followUp: >-
    A colleague says that a single thread means no races. Their handler checks an in-memory balance, awaits a
    fraud check and then subtracts the amount. Are they right, and what would you change?
  followUpPoints:
    - >-
      Another request can run at the `await`, so two handlers can pass the check on the same balance.
    - >-
      The check and the subtraction go together with no `await` between them, or requests are serialised for
      each account, so nothing can interleave.

- id: concurrency-expired-lease
  level: senior
  question: >-
    Workers take a Redis lock with a 30-second expiry before rewriting a customer's statement in shared
    storage, and delete the key when done. One worker froze for 45 seconds, then overwrote a newer statement,
    and shortly afterwards two other workers were running at once. Explain both effects and whether a longer
    or renewed expiry solves the problem. Design a safe write and a safe release, and say when a simple lock
    would be enough.
  keyPoints:
    - >-
      The lock expired during the freeze and another worker took it, while the first resumed still believing
      that it was the owner.
    - >-
      The first worker's unconditional delete removed someone else's lock, which let a further worker in.
    - >-
      A longer expiry or renewal only lowers the odds, because a pause can also stop the renewal or fall
      between the last check and the write.
    - >-
      The storage itself rejects stale writers by an increasing fencing token or a conditional write, because
      only it can check at the moment of writing.
    - >-
      Release compares a unique owner value and deletes in one atomic step, so a worker can remove only its
      own lock.
    - >-
      A simple lock is enough when it only saves duplicate work, because an occasional overlap then does no
      harm.
  terms: [fencing token, conditional write, GC pause, idempotent]
  followUp: >-
    The Redis primary fails over to an asynchronous replica just after granting a lock. What can happen to the
    lock and to a counter kept beside it, and what would you rely on?
  followUpPoints:
    - >-
      The replica may not have the key, so it can grant the same lock to a second worker.
    - >-
      The counter can go back and repeat a number, so it is not a safe source of fencing tokens.
    - >-
      A consensus-backed store or the protected store's own version check is used, because its acknowledged
      state survives a failover.

- id: concurrency-on-call-rule
  level: senior
  question: >-
    A rota must always keep at least one engineer on call. Each "leave shift" transaction counts the shift's
    active rows and, if there are 2 or more, deactivates its own row; under snapshot isolation two engineers
    left in the same instant and nobody remained. Why did the database see no conflict, and would a version
    column on each row help? Give one fix by locking or modelling and one by isolation level, with the cost of
    each.
  keyPoints:
    - >-
      Both transactions counted 2 in their own snapshots and wrote different rows, so there was no write-write
      conflict to detect.
    - >-
      A version on each engineer's row does not help, because each row is changed only once while the rule
      spans several.
    - >-
      Locking the rows that are counted, or updating one shared shift row, creates a conflict so the second
      transaction sees the change or fails.
    - >-
      That fix serialises changes to a shift and holds only if every code path follows it, because the
      database does not know the rule.
    - >-
      True serializable isolation prevents it, because no serial order of the two transactions gives this
      result.
    - >-
      Serializable transactions can block or abort, so the application must retry the whole transaction
      including its reads.
  terms: [write skew, serializable, FOR UPDATE, invariant, retry]
  followUp: >-
    A new rule says that one engineer's shifts must not overlap, and two requests insert overlapping shifts at
    once. Does locking the rows returned by the overlap check work, and what would you do?
  followUpPoints:
    - >-
      The check returns no rows, so there is nothing to lock unless the engine also locks ranges.
    - >-
      Locking the engineer's row before a fresh check, an exclusion constraint or serializable isolation
      works, because each also covers rows that do not exist yet.

- id: concurrency-more-cores-slower
  level: senior
  question: >-
    A metrics library updates one shared counter with a compare-and-swap loop, and total throughput falls when
    the service goes from 4 to 32 cores. Giving each thread its own 8-byte slot in one array barely helps.
    Explain both results at the hardware level. What would you change, what would readers of the counter give
    up, and how would you prove the diagnosis?
  keyPoints:
    - >-
      Each write needs exclusive ownership of the cache line, so the line moves between cores and the updates
      run one at a time.
    - >-
      More contenders make more compare-and-swap attempts fail, so a growing share of the work is retries.
    - >-
      Neighbouring slots lie in one cache line, typically 64 bytes, so the cores still contend although they
      share no variable.
    - >-
      Slots are padded onto separate lines, or counts are kept locally and merged, so each core writes to
      memory that it keeps.
    - >-
      A read must add up the slots and is not an atomic snapshot, because updates continue while it sums.
    - >-
      Hardware counters or a benchmark of padded against unpadded slots over thread counts prove it, because
      an ordinary profile shows only a hot instruction.
  terms: [cache line, false sharing, cache coherence, padding, contention]
  followUp: >-
    Someone wants to use a counter spread over per-thread slots to enforce a hard limit of 1,000 concurrent
    requests. Does that work, and what scales while staying exact?
  followUpPoints:
    - >-
      Summing and then incrementing is not atomic, so several threads can pass the check and exceed the limit.
    - >-
      The permits are divided among the slots in advance, so local decisions can never exceed the total.
    - >-
      One slot can then run out while others have permits left, so it needs rebalancing or accepts early
      refusals.

- id: concurrency-stale-cache-fill
  level: senior
  question: >-
    Readers fill a cache from the database on a miss, with a 1-hour expiry; writers commit to the database and
    then delete the cache key. A few times a day an old price stays cached for the full hour, although every
    delete succeeded. Give the interleaving, and judge two proposals: deleting before the commit, and deleting
    again after 500 ms. Design something that closes the race, and say where checkout should read the price.
  keyPoints:
    - >-
      A reader loads the old price, the writer commits and deletes, and the reader then stores its old value,
      so the delete comes too early to remove it.
    - >-
      Deleting before the commit is no fix, because a reader can refill the old price until the commit
      happens.
    - >-
      A delayed second delete only narrows the window, because a reader can be paused for longer than any
      chosen delay.
    - >-
      A fill is made conditional on a lease that the delete revokes, or on a version that outlives the delete,
      so the cache atomically refuses a stale value.
    - >-
      Checkout reads the price from the primary database, because the cache is still stale between the commit
      and the invalidation.
  terms: [cache-aside, lease, compare-and-set, version, tombstone]
  followUp: >-
    Cache misses are now served from a read replica that can be 2 seconds behind. What new race appears, and
    how do you handle it?
  followUpPoints:
    - >-
      A fill that starts after the delete can still read the old price, so ordering fills against deletes is
      no longer enough.
    - >-
      The invalidation leaves a minimum version or log position that fills must meet, or recently changed keys
      are read from the primary, so a lagging value is not cached.
