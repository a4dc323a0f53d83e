- id: distributed-tx-rollback-remote-call
  level: junior
  question: >-
    A checkout method opens a database transaction, inserts an order, calls the coupon service over HTTP to
    mark a coupon as used, and then inserts the order lines. About 20 times a day the last insert fails, and
    the customer is left with no order and a spent coupon. Why does the rollback not bring the coupon back,
    and would moving the call after the commit solve it? How would you repair such cases automatically, even
    if the server crashes halfway?
  keyPoints:
    - >-
      A rollback covers only the work on its own database connection, so it cannot undo what the coupon
      service has already committed.
    - >-
      Calling after the commit only moves the gap, because the call can then fail and leave a discounted order
      with an unspent coupon.
    - >-
      A failed checkout needs an explicit undo, such as restoring the coupon or releasing a hold on it,
      because no shared rollback exists.
    - >-
      The attempt is recorded durably before the call so that a background job can finish or undo it, because
      a catch block does not run after a crash.
  terms: [local transaction, compensation, atomicity, retry]
  followUp: >-
    Suppose the call stays inside the database transaction and the coupon service slows from 50 ms to 10
    seconds. What happens to the order service, and how do you protect it?
  followUpPoints:
    - >-
      Each waiting checkout holds a database connection and its locks, so the pool runs dry and unrelated
      requests fail too.
    - >-
      The call moves between two short transactions, so no database resource is held while waiting.
    - >-
      A short timeout or a circuit breaker bounds how long request threads wait on the slow service.

- id: distributed-tx-timeout-retry
  level: junior
  question: >-
    The order service asks the stock service to reserve 2 units and retries after a 3-second timeout. During a
    slow hour, some orders for 2 units ended up reserving 6. What does a timeout tell the caller, and what
    must the caller and the stock service each do to make a retry safe? Which failures would you retry, and at
    what pace?
  keyPoints:
    - >-
      A timeout leaves the outcome unknown, because the request may have succeeded or still be running while
      only the reply is missing.
    - >-
      The caller sends the same unique key on every attempt of one reservation, so a retry can be told from a
      new request.
    - >-
      The stock service stores the key atomically with the reservation and answers a repeat with the earlier
      result, so stock is taken once.
    - >-
      Only transient failures such as timeouts or a 503 are retried, because an invalid request will fail the
      same way again.
    - >-
      Retries are limited and spaced with growing, randomised delays, so they do not add to the overload.
  terms: [idempotency key, unique constraint, backoff, jitter]
  followUp: >-
    Assume each reservation carries a unique key. What should happen when a retry arrives while the first
    attempt is still running, and when the same key arrives with a different quantity?
  followUpPoints:
    - >-
      The key is claimed atomically, for example by a unique index, because two attempts can both pass a
      look-up before either inserts.
    - >-
      The second attempt waits or is told that the work is in progress, so it never runs the reservation
      itself.
    - >-
      A key reused with different content is rejected, because the stored result would answer a different
      request.

- id: distributed-tx-points-appear-late
  level: junior
  question: >-
    After a purchase, the order service publishes an event and the loyalty service adds points, usually within
    1 second but sometimes after 2 minutes. Customers see the old balance on the confirmation page and contact
    support, so a colleague wants checkout to call the loyalty service and wait. Explain what guarantee the
    current design gives, what it gains, and what the proposal would cost. What would you change on the page,
    and how would you tell a late update from a lost one?
  keyPoints:
    - >-
      The design is eventually consistent: the services commit separately, so the balance is stale until the
      event is processed.
    - >-
      The queue lets purchases succeed while loyalty is down, because events wait until it recovers.
    - >-
      Waiting on the call ties checkout's latency and availability to loyalty, because its slowdowns and
      failures become checkout's.
    - >-
      The page shows the points as pending or refreshes when they arrive, so the delay no longer looks like a
      loss.
    - >-
      Orders older than the normal delay are compared with the points granted, because an empty queue does not
      prove that every event took effect.
  terms: [eventual consistency, availability, coupling, pending, reconciliation]
  followUp: >-
    Customers can now also spend points at checkout. Can that be handled in the background from a displayed
    balance too? Explain what you would do.
  followUpPoints:
    - >-
      A stale balance lets the same points be spent twice, so spending cannot rely on a displayed or cached
      copy.
    - >-
      The service that owns the balance deducts or reserves the points atomically before the order is
      confirmed.

- id: distributed-tx-split-or-keep
  level: junior
  question: >-
    A team of five runs a gym booking app with 30 requests a second on one database. Booking a class takes one
    credit from the member and one seat from the class in a single transaction, and then sends an email.
    Someone proposes separate credit, seat and email services, each with its own database. What guarantee
    would be lost, what would you have to build in its place, and which parts would you split now or later?
  keyPoints:
    - >-
      The credit and the seat would no longer commit atomically, so a failure in between can take a credit
      without giving a seat.
    - >-
      The team would have to build tracked intermediate states with retries or undo steps, because the
      database no longer rolls back for them.
    - >-
      Credits and seats are best kept in one database for now, because this load and team size gain little for
      that complexity.
    - >-
      Email can be split off or sent in the background, because a late email breaks no rule about credits or
      seats.
    - >-
      A later split needs a concrete reason, such as separate teams or very different scaling needs, that
      outweighs the consistency work.
  terms: [atomicity, invariant, compensation, modular monolith]
  followUp: >-
    Suppose credits and seats stay in one application for now. How do you organise the code and the tables so
    that a split stays possible in two years?
  followUpPoints:
    - >-
      Each module owns its tables and is reached only through an interface, because cross-module joins and
      writes are what make a split hard.
    - >-
      Transactions that span modules are kept in a few known places, because each will need redesigning at the
      split.
    - >-
      The boundary is enforced by a tool, such as dependency checks or database permissions, because
      conventions erode.

- id: distributed-tx-lost-events
  level: mid
  question: >-
    A service commits an order to its database and then publishes `OrderCreated` to a message broker. After
    each deployment, about 15 of the day's 200,000 orders have no event and are never shipped. Explain the gap
    and whether publishing before the commit would help. Design a fix from the write to the broker, and say
    what delivery guarantee it gives and what you would monitor.
  keyPoints:
    - >-
      The commit and the publish are two independent writes, so a process that stops between them loses the
      event.
    - >-
      Publishing first is no fix, because the transaction can then roll back and leave an event for an order
      that does not exist.
    - >-
      The event is stored in the same local transaction as the order, for example in an outbox table, so both
      exist or neither does.
    - >-
      A poller or a change-log reader publishes stored events and records progress only after the broker
      acknowledges, so a crash loses nothing.
    - >-
      Delivery is at least once, because the relay can crash after publishing and before recording it.
    - >-
      The age of the oldest unpublished event is monitored, because a stuck relay causes no errors at
      checkout.
  terms: [dual write, outbox, CDC, at-least-once, relay]
  followUp: >-
    A relay polls a table of events with `WHERE id > :lastSeenId ORDER BY id`, where `id` is auto-incremented.
    Under load it skips a few rows for good. Why, and what would you change?
  followUpPoints:
    - >-
      Ids are assigned at insert and not at commit, so a lower id can become visible after the cursor has
      passed it.
    - >-
      The relay selects by an unsent flag or reads the database's commit log, because neither assumes that ids
      follow commit order.

- id: distributed-tx-trip-booking
  level: mid
  question: >-
    A trip booking needs a hotel room (free to cancel), a card payment (refundable, for a fee) and a flight
    ticket (not refundable), from three external APIs with no shared transaction. About 2% of ticket requests
    are refused. In what order would you run the steps, and what happens on a refusal? Explain how the flow
    survives a restart, what you do if an undo step fails, and what the customer sees meanwhile.
  keyPoints:
    - >-
      The ticket is issued last, after the room and the money are secured, because it is the one step that
      cannot be undone.
    - >-
      A refusal triggers compensating actions for the completed steps, such as cancelling the room and
      releasing or refunding the payment, because each has already committed.
    - >-
      Progress is stored durably around each step, so another worker can resume the booking after a crash.
    - >-
      A failed undo is retried safely and finally handed to a person, because dropping it leaves the customer
      paying for nothing.
    - >-
      The customer sees a pending booking until the flow ends, because a step that succeeded may still be
      reversed.
  terms: [saga, compensation, pivot, state machine, idempotent]
  followUp: >-
    In one booking the ticket request times out, with the room and the payment already secured. Do you undo
    them? Talk me through the next hour.
  followUpPoints:
    - >-
      Nothing is undone yet, because the ticket may have been issued and cannot be refunded.
    - >-
      The outcome is looked up by the booking's own reference, or the request is repeated only if the airline
      deduplicates it, so no second ticket is bought.
    - >-
      A deadline sends a booking that is still unknown to a person, so it does not hang for ever.

- id: distributed-tx-duplicate-messages
  level: mid
  question: >-
    A consumer adds store credit in a SQL database for each `CreditGranted` message. It checks Redis for the
    message id, updates the balance, writes the id to Redis with a 1-hour expiry and acknowledges the message,
    yet 40 customers were credited twice last month. Find the ways in which this happens. Redesign it,
    including which id you would use and how long you would keep it.
  keyPoints:
    - >-
      A crash after the balance update and before the Redis write leaves no marker, so the redelivered message
      is applied again.
    - >-
      Two consumers can both pass the check before either writes the marker, because checking and marking are
      separate steps.
    - >-
      The id is inserted under a unique constraint in the same transaction as the balance update, so a
      duplicate cannot commit.
    - >-
      The id is a stable one that the producer gives to the grant, because a republished message can get a new
      id from the broker.
    - >-
      Ids are kept for at least the longest redelivery or replay window, because a duplicate that arrives
      after the expiry looks new.
  terms: [idempotent, unique constraint, inbox, at-least-once, race condition]
  followUp: >-
    The handler must now also send a text message through an external API. Can you promise exactly one text
    for each grant, and what would you build?
  followUpPoints:
    - >-
      A database transaction cannot cover the send, because a crash can fall between sending and recording it.
    - >-
      The send is stored as a task and retried with a key that the provider deduplicates, where the provider
      supports one.
    - >-
      Without such support the team must choose between a rare duplicate and a rare missing text, by which
      does more harm.

- id: distributed-tx-event-chain
  level: mid
  question: >-
    Returning a product involves seven services, each reacting to the previous one's event. About 300 returns
    a week stall somewhere with no error, and adding a fraud check meant changing four services. Why does this
    style cause both problems? Compare it with a central coordinator, including that option's costs, and say
    how you would detect stalls and which steps you would leave as plain events.
  keyPoints:
    - >-
      No service owns the state of the whole return, so an event that never comes is nobody's error.
    - >-
      The order of steps is spread over the services' subscriptions, so inserting one step changes several of
      them.
    - >-
      An orchestrator keeps the sequence and each return's state in one place, so the flow can be inspected
      and changed there.
    - >-
      The orchestrator is a further critical component, because every return stops if it is down or loses its
      state.
    - >-
      Each return is tracked by one id with a deadline for each step, because only a timer can detect that
      nothing happened.
    - >-
      Side effects such as notifications and analytics stay as events, because the return's outcome does not
      depend on them.
  terms: [choreography, orchestration, saga, correlation id, timeout]
  followUp: >-
    Suppose a coordinator runs the returns, and each takes up to 14 days. How do you release a change in the
    order of steps while 20,000 are in flight?
  followUpPoints:
    - >-
      Each return records the version of the flow it started with, because its stored state may mean something
      else in the new one.
    - >-
      Old returns finish on the old definition or are migrated explicitly, so no step is skipped or repeated.
    - >-
      Participants accept the messages of both versions until the last old return ends.

- id: distributed-tx-in-doubt
  level: senior
  question: >-
    Transfers between two database shards use two-phase commit. The coordinator's host died after both shards
    had prepared, and 140 transactions have now held row locks for 20 minutes; an operator wants to roll them
    all back by hand. Why can the shards not decide for themselves, what does the operator's plan risk, and
    how do you recover? How would you keep atomic commit without this outage, and what would you trade by
    dropping it?
  keyPoints:
    - >-
      A prepared shard has promised to obey the coordinator, so it must keep its locks until it learns the
      decision.
    - >-
      A blind rollback can break atomicity, because the coordinator may already have decided to commit and
      told one of the shards.
    - >-
      Recovery follows the coordinator's durable log, committing where it recorded a commit and aborting the
      rest, because that record is the commit point.
    - >-
      Replicating the coordinator's decision log with automatic failover removes the long block, because
      another node can finish the protocol.
    - >-
      A debit and a credit as separate local transactions avoid locks across shards, at the price of visible
      in-transit money and compensation logic.
  terms: [in-doubt, heuristic decision, decision log, consensus, saga]
  followUp: >-
    With no failures at all, the shards move to regions 70 ms apart by round trip, and one account takes part
    in most transfers. What happens to its throughput under two-phase commit, and what can you do?
  followUpPoints:
    - >-
      The account's row stays locked across at least one such round trip, so it manages about 14 transfers a
      second at best.
    - >-
      More threads or servers do not help, because the transfers queue on the same lock.
    - >-
      Batching transfers, splitting the account or keeping it next to its counterparties raises throughput by
      cutting the lock time for each transfer.

- id: distributed-tx-cancel-before-try
  level: senior
  question: >-
    A ticketing flow calls Try to hold seats, then Confirm or Cancel. Under packet loss, a Try is delayed for
    8 seconds, the coordinator gives up and sends Cancel, Cancel finds nothing and returns success, and then
    the Try arrives and holds the seats for ever. Design the seat service so that late, repeated and
    simultaneous calls are safe. Also cover a coordinator that disappears, and what your answer to that means
    for a late Confirm.
  keyPoints:
    - >-
      A Cancel with no matching Try stores a cancelled record under the transaction id, so the late Try sees
      it and is refused.
    - >-
      A repeated call returns the recorded outcome without acting again, because the coordinator retries until
      it gets an answer.
    - >-
      The state change and the seat change commit together under a unique key or a row lock, so a simultaneous
      Try and Cancel cannot both see an empty state.
    - >-
      Holds have a deadline after which they are released or checked with the coordinator, so an abandoned
      flow cannot keep seats.
    - >-
      A Confirm that loses to the expiry must fail explicitly and lead to a new hold or compensation, because
      the seats may have been sold again.
  terms: [TCC, tombstone, idempotent, state machine, expiry]
  followUp: >-
    Suppose the seat service keeps a record for every transaction, and the table grows by 30 million rows a
    day. When is it safe to delete one?
  followUpPoints:
    - >-
      A record is needed while any call for it can still arrive, including retries and manual replays, because
      deleting it lets a late Try succeed.
    - >-
      Calls carry a deadline or creation time and are refused past it, which turns the assumed maximum delay
      into an enforced one.
    - >-
      Only records in a final state are deleted, with a margin for clock skew beyond that deadline.

- id: distributed-tx-saga-isolation
  level: senior
  question: >-
    A saga credits 500 to a wallet and then debits the funding account in another service; if the debit fails,
    it compensates by writing back the wallet balance it read at the start. In the 4 seconds between the
    steps, one customer spent the 500, and another received an unrelated 80 that then vanished. Which
    guarantee is missing, and what went wrong in each case? Redesign the order of steps, the wallet's data and
    the compensation.
  keyPoints:
    - >-
      A saga has no isolation, because each step commits and is visible before the whole flow has succeeded.
    - >-
      The first customer made what amounts to a dirty read, spending a credit that was later withdrawn.
    - >-
      The second suffered a lost update, because restoring an old balance overwrote a change made in between.
    - >-
      The debit or a hold on the funds comes first, so the step that may be refused happens before any money
      becomes spendable.
    - >-
      Money in flight is marked as pending and left out of the available balance, so other operations cannot
      use it.
    - >-
      Compensation applies the inverse of this saga's own change, tied to its id, so concurrent changes
      survive.
  terms: [isolation, semantic lock, lost update, dirty read, pending]
  followUp: >-
    Suppose unfinished sagas mark the wallets they touch. A request to close a wallet arrives while such a
    mark is set. What should happen, and what new failure have the marks introduced?
  followUpPoints:
    - >-
      Closing is refused or deferred while new sagas are kept out, because the running saga still needs the
      wallet to finish or compensate.
    - >-
      A dead saga can leave its mark for ever, because no database releases an application-level lock.
    - >-
      Old marks are resolved by driving their saga to an end, because simply clearing them leaves money
      unaccounted for.

- id: distributed-tx-move-ownership
  level: senior
  question: >-
    You are moving 80 million account records, with 2,000 writes a second, from a monolith's database to a new
    service, and may pause writes for only a few seconds. The plan is to write to both databases from the
    application, copy the old rows in the background and then flip a flag. How will the two copies diverge
    under this plan? Describe your own synchronisation, verification, switch-over and way back.
  keyPoints:
    - >-
      Two independent writes diverge, because one can fail or concurrent updates can reach the databases in
      different orders.
    - >-
      One database stays the source of truth and the other follows its ordered change log, so there is a
      single order of writes that can be replayed.
    - >-
      The copy is tied to a log position or guarded by row versions, because an old copied row could otherwise
      overwrite a newer update or delete.
    - >-
      Contents are compared by checksums or shadow reads, allowing for lag, because equal row counts do not
      show equal data.
    - >-
      The switch blocks old writers and drains the log before new writes start, because a flag does not reach
      every instance at once.
    - >-
      Changes flow back to the old database after the switch, so going back does not lose the new writes.
  terms: [CDC, source of truth, backfill, cutover, checksum, reverse replication]
  followUp: >-
    To reduce risk, accounts are switched over 5% at a time. What new problems arise while the two systems
    each own some accounts?
  followUpPoints:
    - >-
      Each account has exactly one owner that is checked at write time, because a router with a stale map will
      send writes to the wrong side.
    - >-
      An operation on two accounts can now span both systems, so it needs a cross-system protocol or related
      accounts must move together.
    - >-
      Replicated changes are marked by origin or filtered by owner, so syncing in both directions does not
      loop.
