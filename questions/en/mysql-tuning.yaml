- id: mysql-tuning-composite-index
  level: junior
  question: >-
    On a 20-million-row InnoDB table, `SELECT * FROM orders WHERE customer_id = ? AND status = 'PAID' ORDER BY
    created_at DESC LIMIT 20` takes 2 seconds for large customers. Each of the three columns has its own
    index. Why are those not enough, and which index would you create, in which column order? How would you
    check that it works, and what does it cost?
  keyPoints:
    - >-
      A single-column index serves only one filter or the order, so MySQL still reads many rows and then
      filters or sorts them.
    - >-
      One index starts with `customer_id` and `status`, because the equality conditions then select one
      contiguous range.
    - >-
      `created_at` comes last, so that range is already in order and the scan stops after 20 rows.
    - >-
      `EXPLAIN` should show the new index with no filesort, because an index that exists is not necessarily
      used.
    - >-
      Each index takes space and slows writes, because it must be maintained whenever its columns change.
  terms: [composite index, EXPLAIN, filesort, leftmost prefix, B-tree]
  followUp: >-
    Assume an index on `(customer_id, status, created_at)`. How well does it serve the same query without the
    status filter, and a query that filters only by status?
  followUpPoints:
    - >-
      Without the status filter it still finds the customer's rows but needs a sort, because they are ordered
      by status first.
    - >-
      A filter on status alone generally cannot seek in it, because the leading column is missing.
    - >-
      A frequent query of the first kind needs `(customer_id, created_at)`, so that the order again comes from
      the index.

- id: mysql-tuning-index-ignored
  level: junior
  question: >-
    A `users` table has 8 million rows and indexes on `created_at`, `phone` (a `VARCHAR`) and `email`. Yet
    `WHERE DATE(created_at) = '2025-03-01'`, `WHERE phone = 5550123` and `WHERE email LIKE '%@example.com'`
    each scan the whole table. Explain why for each one, and how you would make each fast.
  keyPoints:
    - >-
      Wrapping `created_at` in a function prevents a seek, because the index is ordered by the stored value
      and not by the function's result.
    - >-
      A range from that midnight up to but excluding the next, or an index on the expression, lets MySQL read
      only that day.
    - >-
      Comparing a string column with a number converts each row's value, so the phone number must be passed as
      a string to use the index.
    - >-
      A leading wildcard gives no starting point, because the index is sorted from the first character.
    - >-
      An indexed column holding the domain or the reversed address fixes the search, because it becomes an
      equality or a prefix match.
  terms: [implicit conversion, range scan, leading wildcard, generated column, functional index]
  followUp: >-
    Another query, `SELECT * FROM users WHERE active = 1`, has none of these problems and matches 90% of the
    rows, and MySQL chooses a table scan over the index on `active`. Is that a mistake?
  followUpPoints:
    - >-
      Each secondary index match needs a further look-up of the row, so for most of a table a scan is cheaper.
    - >-
      The same index can still help for the rare value, because its benefit depends on how few rows match.

- id: mysql-tuning-deep-pages
  level: junior
  question: >-
    An order list uses `ORDER BY created_at DESC LIMIT 50 OFFSET ?` with an index on `created_at`. Page 1
    takes 5 ms and page 20,000 takes 9 seconds, and people paging through it sometimes see the same order
    twice. Explain both symptoms. Write the query you would use instead, allowing for orders with the same
    timestamp, and say what it gives up.
  keyPoints:
    - >-
      MySQL reads and discards every row before the offset, so page 20,000 walks through about a million rows.
    - >-
      New orders shift all positions between requests, so a row from one page appears again on the next.
    - >-
      The next page filters on values below the last row seen, so the index seeks straight there at any depth.
    - >-
      A unique column such as `id` is added to both the order and the condition, because equal timestamps
      would otherwise skip or repeat rows.
    - >-
      Jumping to an arbitrary page number is lost, because each page needs the last row of the one before.
  terms: [keyset, cursor, tie-breaker, seek]
  followUp: >-
    The screen also shows an exact total from `COUNT(*)`, which takes 4 seconds. Why is it slow in InnoDB, and
    what would you offer?
  followUpPoints:
    - >-
      InnoDB must scan an index to count, because transactions can see different rows and no single exact
      total is stored.
    - >-
      An estimated, cached or separately maintained count avoids the scan, at the price of accuracy or extra
      writes.
    - >-
      If only a Next button is needed, fetching one extra row shows whether more exist without counting.

- id: mysql-tuning-find-the-load
  level: junior
  question: >-
    Since yesterday's release, the MySQL server's CPU has gone from 30% to 90% with the same number of
    visitors. The slow query log, with its threshold at 1 second, is almost empty, and a teammate wants a
    bigger server. How can the log be empty, and how would you find the queries responsible? What would you
    look at in a suspect query, and how would you know that your fix worked?
  keyPoints:
    - >-
      Many queries that each take under a second can fill the CPU, because load is the cost of a query times
      its frequency.
    - >-
      Queries are grouped by shape and ranked by total time, using Performance Schema or a briefly lowered
      threshold, so cheap but frequent ones show up.
    - >-
      The top queries are compared with what the release changed, because the timing points to a new query or
      to more calls for each request.
    - >-
      The plan and the rows examined against the rows returned are checked, because a large gap points to a
      missing or unsuitable index.
    - >-
      The same figures are measured again under comparable traffic and data, because a fast run on a small
      test table proves little.
  terms: [Performance Schema, digest, EXPLAIN, rows examined, long_query_time]
  followUp: >-
    On another day queries take 20 seconds while the CPU and the disks are almost idle. What do you suspect,
    and how do you find the source?
  followUpPoints:
    - >-
      The queries are probably waiting on locks, because waiting takes time without using resources.
    - >-
      Lock-wait views and the list of open transactions identify the blocker, which may be an idle session
      that never committed.

- id: mysql-tuning-gap-deadlock
  level: mid
  question: >-
    Under REPEATABLE READ, a transaction runs `SELECT * FROM carts WHERE user_id = ? FOR UPDATE` and inserts a
    cart if none is found; `user_id` has a unique index. During a sign-up campaign, requests for different new
    users, such as 9001 and 9002, deadlock dozens of times a minute. Explain which locks are involved and how
    you would confirm it. How would you fix it, and what should the application do when a deadlock still
    occurs?
  keyPoints:
    - >-
      A locking read that finds no row locks the gap where it would be, so neighbouring new ids lock the same
      gap.
    - >-
      Both transactions can hold that gap lock, but each insert must wait for the other's, which forms the
      cycle.
    - >-
      The deadlock report in `SHOW ENGINE INNODB STATUS` or the error log confirms it, because it lists the
      locks held and awaited.
    - >-
      Inserting directly and letting the unique index handle duplicates, or using READ COMMITTED with
      duplicate handling, removes the gap lock taken by the read.
    - >-
      The application retries the whole transaction a limited number of times, because InnoDB rolls back all
      of the victim's work.
  terms: [gap lock, insert intention, next-key lock, ON DUPLICATE KEY UPDATE, READ COMMITTED]
  followUp: >-
    Someone proposes switching the whole application to READ COMMITTED. What changes, and what would you check
    first?
  followUpPoints:
    - >-
      Searches and scans mostly stop taking gap locks, so code that relied on them to keep rows out of a range
      needs a constraint or another lock.
    - >-
      Each statement gets a new snapshot, so two reads in one transaction can disagree.
    - >-
      Binary logging must be row-based, because statement-based logging is not safe for InnoDB at that level.

- id: mysql-tuning-random-primary-key
  level: mid
  question: >-
    An InnoDB table uses random UUIDs in a `CHAR(36)` primary key and has five secondary indexes. As it grew
    to 300 GB on a server with 64 GB of memory, inserts fell from 8,000 to 900 a second and disk reads soared.
    Why does inserting cause reads, why did it start only as the table grew, and why are the indexes so large?
    Which key would you choose, and with what drawback?
  keyPoints:
    - >-
      InnoDB stores rows in primary key order, so each random key lands on an arbitrary page that must be in
      memory to be changed.
    - >-
      Once those pages no longer fit in the buffer pool, most inserts must first read one from disk.
    - >-
      Inserts into the middle of full pages split them, which leaves pages partly empty and adds writes.
    - >-
      Every secondary index entry contains the primary key, so the 36-character value is repeated in all five.
    - >-
      A compact increasing key, such as a `BIGINT` or a time-ordered UUID in `BINARY(16)`, keeps inserts on a
      few cached pages.
    - >-
      Ordered keys reveal volume or creation time, or need central allocation, so they may not suit public ids
      or independent writers.
  terms: [clustered index, buffer pool, page split, UUIDv7, auto-increment]
  followUp: >-
    Suppose the table gets a `BIGINT` primary key and keeps the random UUID in a unique secondary index for
    public look-ups. Which costs go away, and which remain?
  followUpPoints:
    - >-
      Rows are now appended in order and the other indexes shrink, because they carry an 8-byte key.
    - >-
      The UUID index still takes random inserts and uniqueness checks, though it is much smaller than the rows
      and caches better.
    - >-
      Fetching a row by UUID takes two tree searches, because the secondary index yields only the primary key.

- id: mysql-tuning-bulk-delete
  level: mid
  question: >-
    You must remove 200 million expired rows from a live 500-million-row InnoDB table with replicas. Last time
    a single `DELETE ... WHERE created_at < ?` ran for 40 minutes and blocked writers, and killing it made
    things no better for another hour. Explain what happened and how you would do it now, including how you
    would pace it. Will the disk space come back, and how would you make next year's clean-up cheap?
  keyPoints:
    - >-
      One large transaction holds its row locks until it ends, so writers that touch the scanned range wait
      throughout.
    - >-
      Killing it starts a rollback that must undo every deleted row, which can take longer than the delete
      did.
    - >-
      Rows are deleted in small committed batches along an index, so locks are brief and the job can stop and
      resume.
    - >-
      The pace follows replica lag and server load, because every deleted row must also be applied on the
      replicas.
    - >-
      The file does not shrink without a table rebuild, because freed pages are only kept for reuse.
    - >-
      Partitioning by time lets old data be dropped a partition at a time, which avoids deleting row by row.
  terms: [batch, undo log, rollback, replica lag, partition]
  followUp: >-
    Suppose you partition this table by month on `created_at`. It has a primary key on `id`, a unique key on
    `request_id` and a foreign key. What stands in the way, and which queries get slower?
  followUpPoints:
    - >-
      Every unique key must include the partitioning column, so `request_id` can no longer be kept unique on
      its own.
    - >-
      Partitioned InnoDB tables do not support foreign keys, so that check must move elsewhere.
    - >-
      Queries without a condition on `created_at` must search every partition, because none can be pruned.

- id: mysql-tuning-plan-flip
  level: mid
  question: >-
    `SELECT * FROM tickets WHERE tenant_id = ? AND state = 'OPEN' ORDER BY id LIMIT 10` usually takes 3 ms,
    but since a large import it takes 25 seconds for some tenants, with no code change. For those, `EXPLAIN`
    shows a scan of `PRIMARY` with an estimate of 900 rows and not the index on `(tenant_id, created_at)`. Why
    would the optimizer choose that, and why is it so slow for only some tenants? How would you confirm it,
    what would you do today, and what is the lasting fix?
  keyPoints:
    - >-
      Scanning the primary key avoids a sort, and the optimizer expects to stop early because it assumes that
      matches are evenly spread.
    - >-
      For a tenant whose open tickets are few or all at the end, the scan reads most of the table before it
      finds 10.
    - >-
      `EXPLAIN ANALYZE` or the rows examined confirm it, because they show the real count beside an estimate
      that is far too low.
    - >-
      Refreshing statistics or adding an index hint is a stopgap, because the choice can flip again or the
      hint can become wrong as data changes.
    - >-
      An index on `(tenant_id, state)`, followed explicitly or implicitly by `id`, serves both the filter and
      the order, so no such gamble is needed.
  terms: [statistics, skew, EXPLAIN ANALYZE, index hint, composite index]
  followUp: >-
    You now believe that the index on `(tenant_id, created_at)` is unnecessary. How do you remove it safely
    from a large production table?
  followUpPoints:
    - >-
      Its use is checked on the primary and the replicas over a full business cycle, because a monthly report
      may be its only user.
    - >-
      It is made invisible first, because that can be reversed at once while rebuilding a dropped index is
      slow.
    - >-
      Queries that name it in a hint are found beforehand, because `FORCE INDEX` on a missing or invisible
      index is an error.

- id: mysql-tuning-schema-change
  level: senior
  question: >-
    Adding a nullable column with `ALGORITHM=INSTANT` to a busy 900 GB table froze every query on it for 4
    minutes, although the change itself took milliseconds. Next week the same table needs a column changed
    from `INT` to `BIGINT`, with 3,000 writes a second and two replicas. Explain the freeze and how you would
    prevent it. Then explain why the second change is different, and how you would run it and keep it under
    control.
  keyPoints:
    - >-
      Even an instant change needs a brief exclusive metadata lock, so it waited for an open transaction that
      had used the table.
    - >-
      New queries queued behind that waiting request, so one old transaction stopped all traffic on the table.
    - >-
      A short `lock_wait_timeout` with retries, after checking for long transactions, makes the change give up
      before a queue builds.
    - >-
      Changing the column's type needs a table copy that blocks writes, so a plain `ALTER` is not an option on
      the live primary.
    - >-
      A shadow table is filled in chunks, kept current from the binary log or triggers and then swapped in, or
      a changed replica is promoted, so writes pause only at the switch.
    - >-
      The copy is throttled on lag and load, with disk space for a second table, because it competes with
      production for hours.
  terms: [metadata lock, lock_wait_timeout, shadow table, gh-ost, cutover]
  followUp: >-
    The column being widened is the table's id, and it is at 95% of the signed `INT` range. What else must
    change, and how do you judge whether you have time?
  followUpPoints:
    - >-
      Every column that refers to the id must be widened as well, because it will fail on the first value
      above about 2.1 billion.
    - >-
      Application types and downstream consumers are checked, because a 32-bit field overflows there too.
    - >-
      The time left comes from how fast the auto-increment counter grows, not the row count, because failed
      inserts and upserts can use up ids.

- id: mysql-tuning-long-snapshot
  level: senior
  question: >-
    Over six hours on a busy MySQL 8 primary, scans of a small job-queue table go from 2 ms to 800 ms and the
    undo tablespaces grow by 150 GB. There are no lock waits, and the only oddity is an analyst's REPEATABLE
    READ session that ran one `SELECT` in a transaction this morning and has been idle since. Explain how that
    session causes the growth and the slow scans. How would you confirm it, what happens once it ends, and how
    do you prevent a repeat?
  keyPoints:
    - >-
      The session's first read opened a snapshot that lasts until its transaction ends, even while it is idle
      and holds no row locks.
    - >-
      Purge cannot remove row versions that this snapshot might need, so undo from later updates and deletes
      on all tables piles up.
    - >-
      Deleted queue rows stay in the indexes as delete-marked records, so each scan steps over more and more
      dead entries.
    - >-
      A rising history list length together with an old start time in `INNODB_TRX` confirms it, because an
      idle session shows no slow query.
    - >-
      Recovery after ending the session is gradual, because purge must work through the backlog before undo
      space can be truncated.
    - >-
      Transaction age is limited or alerted on and analysis moves to a separate copy, because any long
      snapshot on the primary has this effect.
  terms: [MVCC, read view, purge, history list length, delete-marked]
  followUp: >-
    The analysts propose READ COMMITTED, or else a replica. How far does each solve the problem?
  followUpPoints:
    - >-
      READ COMMITTED holds a snapshot only for each statement, so an idle session no longer blocks purge but a
      query that runs for hours still does.
    - >-
      A report of several statements then loses its single consistent view, because each sees newer data.
    - >-
      A replica protects the primary but builds the same backlog itself, so it should not be one that serves
      users or is first in line for failover.

- id: mysql-tuning-replica-lag
  level: senior
  question: >-
    At 6,000 writes a second, an asynchronous MySQL 8 replica falls 15 minutes behind while its CPU is at 15%,
    and users do not see changes that they have just saved. A colleague proposes semi-synchronous replication
    as the cure. How would you find where the lag arises, which causes would you look for, and what would you
    change? Judge the proposal, and say how users can see their own writes meanwhile.
  keyPoints:
    - >-
      Received transactions are compared with applied ones, because a slow network and a slow applier need
      different fixes.
    - >-
      Low CPU suggests that applying is nearly serial or waiting on disk, so worker activity is checked and
      parallel workers or write-set dependency tracking are tuned.
    - >-
      Very large transactions or updates of one hot row are looked for and broken up, because more workers
      cannot apply them in parallel.
    - >-
      Tables without a primary key are looked for, because row events on them can force table scans on the
      replica.
    - >-
      Semi-synchronous replication does not cure it, because the replica acknowledges receiving a transaction
      and not applying it.
    - >-
      After a write, that user's reads go to the primary or wait until the replica has applied its GTID,
      because a fixed short delay fails when lag grows.
  terms: [relay log, parallel replication, GTID, applier, read-your-writes]
  followUp: >-
    The primary dies while the replica is 15 minutes behind. What decides how much data is lost, and what do
    you do before promoting it?
  followUpPoints:
    - >-
      Only transactions that the replica never received are lost, because those in its relay log can still be
      applied.
    - >-
      The relay log is applied in full before writes are accepted, so apply lag turns into downtime.
    - >-
      The old primary is fenced off and its extra transactions are examined before it rejoins, because the two
      histories may have diverged.

- id: mysql-tuning-write-stalls
  level: senior
  question: >-
    During a write-heavy hour, a MySQL 8 server's throughput drops almost to zero for several seconds every
    few minutes, with bursts of disk writes and no lock waits. It has a 96 GB buffer pool with a 99.9% hit
    rate, the default 100 MB of redo log capacity and fast SSDs. A colleague suggests
    `innodb_flush_log_at_trx_commit = 2`. Explain the likely mechanism and how you would confirm it, say what
    you would tune and at what cost, and judge the suggestion.
  keyPoints:
    - >-
      A commit makes the redo log durable while changed pages are written later, so redo space can be reused
      only after those pages are flushed.
    - >-
      The small log fills faster than the checkpoint advances, so InnoDB makes writers wait while it flushes
      pages urgently.
    - >-
      Checkpoint age nearing the log's capacity at the moments of the stalls confirms it, whereas the hit rate
      describes only reads.
    - >-
      Redo capacity is raised according to the measured peak redo rate, which absorbs bursts at the cost of
      disk space and possibly longer crash recovery.
    - >-
      Background flushing is matched to what the SSDs can sustain, because a larger log only postpones the
      stall if pages are dirtied faster than they are written.
    - >-
      The suggested setting risks about a second of commits in a power or operating system failure and does
      not remove the stall, because the same pages must still be flushed.
  terms: [checkpoint, dirty page, innodb_redo_log_capacity, innodb_io_capacity, fsync]
  followUp: >-
    With the stalls gone, a single-threaded importer that commits every row manages only 400 rows a second,
    while 64 clients together reach 15,000. Why, and how do you speed it up without losing durability?
  followUpPoints:
    - >-
      Each commit waits for the redo and binary logs to be synced, so one thread is limited by that latency.
    - >-
      Concurrent commits share a sync through group commit, which is why many clients scale.
    - >-
      Putting hundreds of rows in each transaction spreads one sync over all of them with the same durability.
