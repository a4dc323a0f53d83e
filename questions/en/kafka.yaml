- id: kafka-order-of-events
  level: junior
  question: >-
    A producer sends `OrderCreated`, `OrderPaid` and `OrderShipped` without a key to a topic with 12
    partitions. Consumers sometimes handle `OrderPaid` before `OrderCreated` for the same order. What ordering
    does Kafka guarantee, and why does it not hold here? Say what you would change, what the consumer must do
    to keep the order, and why you would not just use one partition.
  keyPoints:
    - >-
      Kafka keeps order only within a partition, because each partition is a separate log that is read
      independently.
    - >-
      Records without a key are spread over the partitions, so one order's events can end up in different
      logs.
    - >-
      Using the order id as the key sends all of an order's events to one partition, because the partition is
      chosen from the key's hash.
    - >-
      The consumer handles records of the same key one after another, because handing them to arbitrary
      threads loses the order again.
    - >-
      One partition would limit a consumer group to one active consumer, for a total order that unrelated
      orders do not need.
  terms: [partition key, hash, offset, consumer group, parallelism]
  followUp: >-
    Assume the events are keyed by order id. Can a producer's retry after a network error still reorder them,
    and what if two different services produce them?
  followUpPoints:
    - >-
      Without idempotence, a retried batch can land after a later one when several requests are in flight.
    - >-
      The idempotent producer prevents that, because the broker checks sequence numbers for each producer and
      partition.
    - >-
      Kafka knows only arrival order between different producers, so the consumer needs a version or a state
      check.

- id: kafka-idle-consumers
  level: junior
  question: >-
    A topic with 6 partitions receives 900 records a second, and each consumer can handle 100 a second. The
    team scaled from 6 to 12 consumers, but the backlog grows as fast as before; then an analytics service
    started with the same `group.id`, and the original service began to miss records. Explain both effects and
    how you would fix each. What would you watch to see that the service is catching up?
  keyPoints:
    - >-
      In a consumer group each partition is assigned to one consumer, so only 6 work and the rest are idle.
    - >-
      Capacity stays at 600 a second, so it takes more than 9 partitions and consumers, or faster handling in
      each, to reduce the backlog.
    - >-
      Services with the same group id divide the partitions between them, so each sees only part of the
      records.
    - >-
      Analytics needs its own group id, because each group keeps its own offsets and reads the whole topic.
    - >-
      Lag, the distance from the committed offset to the end of the log, is watched for each partition,
      because a total can hide one that is stuck.
  terms: [consumer group, lag, offset, assignment, rebalance]
  followUp: >-
    Suppose the backlog is 1.8 million records and you raise capacity to 1,200 a second by going from 6 to 12
    partitions with 12 consumers. How long would catching up take with the work evenly spread, and how long
    does it really take?
  followUpPoints:
    - >-
      With the work evenly spread it would take about 100 minutes, because only 300 a second are spare.
    - >-
      Existing records do not move to the new partitions, so only 6 consumers can work on the backlog.
    - >-
      Each old partition now receives 75 a second and drains 25, so catching up really takes about 200
      minutes.

- id: kafka-commit-timing
  level: junior
  question: >-
    A consumer has auto-commit on, hands each polled record to a background thread pool and polls again at
    once. After a crash, 300 invoices were never created, although their records are still in the topic. What
    does a committed offset mean, and how were these records skipped? Say how you would change the consumer,
    what new effect that has after a crash, and how you would get the 300 invoices.
  keyPoints:
    - >-
      The committed offset is where the group resumes, so earlier records are not delivered again whether or
      not they were handled.
    - >-
      Auto-commit covers records that `poll` has returned, so it committed work that was still waiting in the
      pool.
    - >-
      Offsets are committed only after the work has finished, so a crash leaves unfinished records to be read
      again.
    - >-
      A crash between the work and the commit then repeats records, so creating an invoice must be safe to
      repeat.
    - >-
      The missing invoices are recovered by reading again from an earlier offset and skipping those that
      exist, because consuming does not delete records.
  terms: [at-least-once, manual commit, idempotent, replay, duplicate]
  followUp: >-
    Suppose you keep the pool and commit by hand. In one partition, offsets 100, 101 and 103 are done while
    102 is still running. What do you commit, and what if 102 takes minutes?
  followUpPoints:
    - >-
      The commit is 102, because it names the next record to read and must not pass unfinished work.
    - >-
      Record 103 is repeated after a crash, because a commit is one position and not a list of finished
      records.
    - >-
      The partition is paused once too much work is outstanding, so memory use and the amount to repeat stay
      bounded.

- id: kafka-retention-gap
  level: junior
  question: >-
    A topic keeps records for 3 days. A consumer was switched off for 5 days, and when it came back with
    default settings it reported no backlog and handled only new records, not even those of the last 3 days.
    Explain what happened to the first 2 days and to the last 3. What can still be recovered and how, and what
    would you change to prevent a repeat?
  keyPoints:
    - >-
      Kafka deletes old log segments by age or size whether or not they were read, so about the first 2 days
      are gone from the topic.
    - >-
      The saved offset no longer existed in the log, so the default `auto.offset.reset` of `latest` moved the
      consumer to the end.
    - >-
      Records still retained can be read by resetting the group to the earliest offset soon, while the deleted
      ones must come from the source system or an archive.
    - >-
      The reset policy is set to `earliest` or `none`, so an invalid offset causes a replay or an error and
      not a silent skip.
    - >-
      Retention is made longer than the longest plausible outage, or an outside alert fires well before it,
      because a stopped consumer reports nothing itself.
  terms: [retention, auto.offset.reset, earliest, segment, lag]
  followUp: >-
    The team now wants 30 days of retention. The topic receives 5 MB a second after compression and has 3
    replicas. How much disk does that take, and what else would you consider?
  followUpPoints:
    - >-
      It takes about 13 TB for one copy and about 39 TB in all, because every replica stores the full log.
    - >-
      Headroom or tiered storage is needed, because traffic grows and replacing a broker means copying its
      share.
    - >-
      Any `retention.bytes` limit is checked, because it applies to each partition and can delete data before
      the 30 days.

- id: kafka-rebalance-loop
  level: mid
  question: >-
    A consumer with default settings calls an API once for each record. When that API slowed from 50 ms to 1
    second, the group began to rebalance every few minutes, commits failed and the same records were handled
    again and again, although no process crashed and heartbeats were fine until then. Explain the loop with
    numbers, and why heartbeats did not prevent it. Give a quick fix with its trade-off, and a design that
    tolerates a slow API.
  keyPoints:
    - >-
      A poll returns up to 500 records, which now take 500 seconds and exceed the default
      `max.poll.interval.ms` of 5 minutes.
    - >-
      Heartbeats come from a background thread and show only that the process is alive, so progress is judged
      separately by the time between polls.
    - >-
      The consumer loses its partitions before it commits, so the next owner starts on the same batch and
      overruns too.
    - >-
      Lowering `max.poll.records` or raising the interval ends the loop, though the first adds no throughput
      and the second detects a stuck consumer later.
    - >-
      Calls get timeouts that fit the interval, or run on workers while the consumer pauses its partitions and
      keeps polling, so membership no longer depends on the API's speed.
  terms: [max.poll.interval.ms, max.poll.records, session timeout, pause, offset]
  followUp: >-
    Separately, each rolling deployment of the group's 40 consumers stops all consumption many times. Why, and
    how would you reduce that?
  followUpPoints:
    - >-
      With eager rebalancing, every leave and join makes all members give up all their partitions.
    - >-
      Cooperative assignment or the newer consumer group protocol moves only the affected partitions, so the
      others keep working.
    - >-
      Static membership avoids a rebalance for a quick restart, at the price of those partitions waiting until
      the member returns or its session expires.

- id: kafka-acknowledged-loss
  level: mid
  question: >-
    A topic has a replication factor of 3 and `min.insync.replicas=1`, and its producer sets `acks=1`. A
    broker died, and 2,000 records that the producer had seen acknowledged were gone. Explain how, and whether
    `acks=all` alone would have ruled it out. Which settings would you choose, what happens to writes with one
    and with two of the three replicas down, and what must the producing code do?
  keyPoints:
    - >-
      With `acks=1` the leader answers before followers have copied the record, so a new leader may not have
      it.
    - >-
      `acks=all` waits only for the replicas currently in sync, which can be the leader alone when the minimum
      is 1.
    - >-
      `acks=all` with `min.insync.replicas=2` and unclean leader election off keeps every acknowledged record
      on at least two brokers and elects only a replica that has it.
    - >-
      Writes continue with one replica down and are refused with two down, because the topic then gives up
      availability to protect data.
    - >-
      The code checks the result of each send and keeps or reports failed records, because `send` is
      asynchronous and returning from it does not mean that the record is stored.
  terms: [ISR, leader election, follower, high watermark, callback]
  followUp: >-
    Every in-sync replica of one partition is down, and only a replica that is 10 minutes behind is alive.
    What are your options, and how do you choose?
  followUpPoints:
    - >-
      Waiting for an in-sync replica keeps the data but leaves the partition unavailable.
    - >-
      An unclean election restores service but discards the missing records, including ones that consumers may
      already have acted on.
    - >-
      The choice is made for each topic by whether its data can be rebuilt or lost, because metrics and
      payments differ in that.

- id: kafka-poison-record
  level: mid
  question: >-
    One partition has been stuck for 2 hours because a malformed record makes the consumer throw, seek back
    and try again, while the other 11 are fine. The same handler also fails briefly whenever its database
    restarts. Why does one record stop the whole partition? Design the error handling for both kinds of
    failure, including what you keep about a failed record, what happens to it afterwards and what this does
    to ordering.
  keyPoints:
    - >-
      A group's progress in a partition is a single offset, so a consumer that keeps retrying one record never
      reaches those behind it.
    - >-
      A permanent failure goes to a dead-letter topic or store without repeated tries, because the same bytes
      will always fail.
    - >-
      A database outage is retried with backoff or by pausing, because setting records aside would divert
      every healthy record too.
    - >-
      The original bytes, position and error are stored durably before the offset is committed, so the record
      can be diagnosed and is never lost.
    - >-
      Records set aside raise an alert and have a replay path, because otherwise they are silently dropped
      work.
    - >-
      Later records of the same key overtake one that is set aside, so that key must be held back or the
      handler must tolerate the disorder.
  terms: [dead letter, offset, backoff, transient, replay]
  followUp: >-
    A bad release sent 50,000 valid records to a dead-letter topic over two days. The bug is fixed. How do you
    replay them safely?
  followUpPoints:
    - >-
      The handler checks versions or current state, because an old record could overwrite a newer change.
    - >-
      They are replayed to this consumer only, because republishing to the shared topic repeats them for every
      other group.
    - >-
      The replay starts with a sample and is throttled, so a remaining fault or the extra load does not harm
      live traffic.

- id: kafka-schema-change
  level: mid
  question: >-
    A team renamed the field `amount` to `total` in a JSON event and deployed its producer. Three of the eight
    consuming teams broke, and one of them silently recorded zeros; the topic keeps 30 days of records. Why
    does rolling the producer back not finish the repair? How should the rename have been done, which
    directions of compatibility matter, and how would you stop such a change from reaching production?
  keyPoints:
    - >-
      The records already written stay in the log, so consumers must still handle that shape and repair what
      they derived from it.
    - >-
      The new field is added beside the old one, which is removed only after every consumer has moved, because
      teams deploy at different times.
    - >-
      Old consumers must be able to read new records, which is forward compatibility, because the producer may
      deploy first.
    - >-
      New consumers must be able to read all retained old records, which is backward compatibility, because
      they may lag or replay 30 days.
    - >-
      A declared schema with an automatic compatibility check, in a registry or in CI, rejects the change
      before any such record is written.
  terms: [schema registry, backward, forward, optional field, contract]
  followUp: >-
    Next, the team wants to keep a field's name and integer type but change its unit from dollars to cents.
    Would a schema check catch that, and how would you ship it?
  followUpPoints:
    - >-
      A structural check passes, because the type is the same and only the meaning changes.
    - >-
      The new meaning gets a new field or event version, so each record says how it is to be read.
    - >-
      If both versions are published as separate events, they share an id, so a migrating consumer does not
      count one sale twice.

- id: kafka-exactly-once
  level: senior
  question: >-
    A service reads payments from one topic, writes fee records to another and calls a partner's HTTP API for
    each one. It has `enable.idempotence=true`, yet after a crash both the fee records and the partner calls
    were duplicated. What does that setting really cover? Design exactly-once processing for the fee records,
    including an old instance that comes back to life and what downstream readers must do, and say what you
    can promise for the partner calls.
  keyPoints:
    - >-
      Idempotence removes only duplicates from the producer's own retries, so a record that is processed and
      sent again after a restart counts as new.
    - >-
      The output records and the input offsets are committed in one Kafka transaction, so both take effect or
      neither does.
    - >-
      A stable `transactional.id` or the group's generation fences the old instance, so it cannot commit work
      that another has taken over.
    - >-
      Downstream consumers set `isolation.level=read_committed`, because by default they also see records of
      aborted transactions.
    - >-
      The HTTP call is outside the transaction and can repeat, so it takes effect once only if the partner
      deduplicates by a stable key.
  terms: [transactional.id, read_committed, sendOffsetsToTransaction, fencing, idempotency key]
  followUp: >-
    With transactions in use, one producer hangs in the middle of a transaction, and `read_committed`
    consumers stop receiving even other producers' records on that partition. Why, and what do you tune?
  followUpPoints:
    - >-
      Those consumers read only up to the last stable offset, which cannot pass the earliest open transaction.
    - >-
      They resume when the coordinator aborts it, so `transaction.timeout.ms` bounds the stall but must exceed
      normal processing time.
    - >-
      Shorter transactions lower the delay for readers at the price of more commit overhead.

- id: kafka-hot-partition
  level: senior
  question: >-
    A topic with 24 partitions is keyed by merchant id, and one merchant now produces 40% of the traffic, so
    its partition is hours behind while the rest are idle. The events of one purchase must stay in sequence,
    and consumers keep local state for each key. A colleague wants to raise the partition count to 96 this
    afternoon. Will that help, and what would it break? Propose a lasting fix and a migration that preserves
    order and state.
  keyPoints:
    - >-
      More partitions do not spread the load, because one key still maps to one partition.
    - >-
      Changing the count remaps keys while old records stay where they are, so a key's new events can be
      handled before its old ones.
    - >-
      Keying by purchase id spreads the merchant's load, because order is required only within one purchase.
    - >-
      The switch needs a barrier, such as draining the old topic before reading a new one or keeping existing
      purchases on the old route, so no purchase is handled from two places at once.
    - >-
      Local state is rebuilt or moved under the new key, with merchant totals combined in a second stage,
      because a merchant's events no longer meet in one consumer.
  terms: [skew, hash, repartition, drain, cutover]
  followUp: >-
    Suppose producers cannot be changed for a month. How do you get more throughput from that one partition
    while keeping each purchase's events in sequence?
  followUpPoints:
    - >-
      The consumer dispatches records to serial worker queues by purchase id, so different purchases run in
      parallel.
    - >-
      It commits only up to the first unfinished record, because a later commit would lose work in a crash.
    - >-
      When the partition is revoked, outstanding work is finished or cancelled, so the new owner does not race
      with it.

- id: kafka-compacted-state
  level: senior
  question: >-
    Services build a local copy of 50 million customer profiles from a compacted topic whose records hold only
    the changed fields. New instances end up with incomplete profiles, and an instance that resumed after 3
    days offline still has customers who were deleted meanwhile. An engineer is also surprised to find several
    records for one key. Explain all three observations, and say how you would fix the first two.
  keyPoints:
    - >-
      Compaction keeps the latest record for each key and does not merge values, so fields set only by earlier
      records are lost.
    - >-
      Each record must carry the whole profile, or the changes must go to a topic that keeps them all, so that
      what remains is enough to rebuild the state.
    - >-
      A delete is a null-valued tombstone that is itself removed after `delete.retention.ms`, one day by
      default, so the offline instance never saw it.
    - >-
      Tombstones are kept longer than the longest outage or rebuild, and an instance that is further behind
      starts again from empty, because it cannot learn of missed deletes.
    - >-
      Compaction runs in the background and skips the active segment, so several records for a key are normal
      and readers apply them in order.
  terms: [tombstone, delete.retention.ms, active segment, log cleaner, full state]
  followUp: >-
    The law requires a deleted customer's data to be gone within 30 days. Is writing a null value for the key
    enough?
  followUpPoints:
    - >-
      Old values remain until their segment is rolled and cleaned, so `max.compaction.lag.ms` is set well
      within the limit and the cleaner is monitored.
    - >-
      Local copies, mirrors and backups need their own deletion, or the customer's encryption key is
      destroyed, because compaction touches only this log.
    - >-
      The record's key must not itself be personal data, because it stays in the tombstone for as long as that
      is kept.

- id: kafka-region-failover
  level: senior
  question: >-
    A Kafka cluster is copied to a second region by MirrorMaker 2, normally about 5 seconds behind. The
    runbook for losing the first region says to point all clients at the second and resume from the same
    offset numbers, and management expects no loss and no duplicates. What is wrong with the runbook and with
    each expectation? Describe how you would position consumers and handle the first region's return, and what
    it would take to lose nothing.
  keyPoints:
    - >-
      The clusters have independent logs, so the same offset number can mean a different record.
    - >-
      Mirroring is asynchronous, so records acknowledged but not yet copied are missing after the failover.
    - >-
      Consumers resume from translated checkpoints or a safely early timestamp, so they repeat some records
      and must tolerate duplicates.
    - >-
      The returning region is kept from taking clients until its uncopied records are reconciled, because the
      two histories have diverged.
    - >-
      Losing nothing needs synchronous replication across regions, or a replayable source that survives the
      region, at the price of write latency or further infrastructure.
  terms: [RPO, offset translation, asynchronous, idempotent, stretch cluster]
  followUp: >-
    Someone proposes one KRaft cluster stretched over exactly two sites, with three controllers. Does it
    survive the loss of either site, and what would you require?
  followUpPoints:
    - >-
      Losing the site with two controllers loses the majority, so no new partition leaders can be elected.
    - >-
      A third site for a controller lets a majority survive the loss of any one site.
    - >-
      Replica placement and `min.insync.replicas` must force each acknowledged write onto more than one site,
      because the in-sync replicas could otherwise all be local.
