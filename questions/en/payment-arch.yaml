- id: payment-arch-missing-cent
  level: junior
  question: >-
    A shop stores prices as `double`, and some invoices differ from the card charge by one cent. Next month it
    adds Japanese yen and a plan that splits a 100.00 dollar purchase into three instalments. Why do the cents
    go missing, and how would you represent an amount in both currencies? Explain how you would handle
    rounding and what the three instalments would be.
  keyPoints:
    - >-
      Binary floating point cannot hold most decimal fractions exactly, so small errors appear and can change
      a rounded or truncated total.
    - >-
      Amounts are integers in the smallest unit or an exact decimal type, so adding and comparing them is
      exact.
    - >-
      Every amount carries its currency, because the number of decimal places differs, with two for dollars
      and none for yen.
    - >-
      One rounding rule is applied at one defined step, because rounding each line and rounding the total can
      give different results.
    - >-
      The leftover cent is assigned on purpose, as in 33.34, 33.33 and 33.33, so the parts add up to the
      whole.
  terms: [floating point, minor unit, decimal, remainder, currency code]
  followUp: >-
    The amounts now travel as JSON to a browser and to a payment provider. What can go wrong on the way, and
    how do you define the field?
  followUpPoints:
    - >-
      Many parsers read JSON numbers as binary floats, so the amount is sent as a decimal string or an integer
      within the safe range.
    - >-
      The unit and the currency are explicit and checked against the provider's definition, because confusing
      dollars with cents is a hundredfold error.

- id: payment-arch-trusted-redirect
  level: junior
  question: >-
    After paying on the provider's page, the browser is sent to `/success?order=812&amount=59.00`, and the
    server marks the order as paid. You find a 590.00 order for which only 5.90 was charged, and also
    customers who were charged but whose orders are still unpaid. Explain how each can happen. Redesign the
    flow from setting the amount to marking the order as paid.
  keyPoints:
    - >-
      Anything that passes through the browser can be edited or forged, so neither its amount nor a visit to
      the success address proves payment.
    - >-
      A customer can pay and then close the tab or lose the connection, so the redirect may never arrive.
    - >-
      The server computes the amount from its own prices and stores it before the payment starts, so the
      client cannot choose it.
    - >-
      The order is marked as paid only when the provider itself confirms a matching order, amount and
      currency, because a real payment may be for something cheaper.
    - >-
      A provider notification or a periodic status check completes the order, so the result does not depend on
      the browser.
  terms: [server-side, tampering, webhook, verification, payment id]
  followUp: >-
    A customer pays in one tab after adding more items to the same cart in another. What should be shipped,
    and how does your data model ensure it?
  followUpPoints:
    - >-
      The payment is tied to a frozen copy of the items and the total, so only what was paid for is shipped.
    - >-
      A changed cart needs a new order or payment attempt, with the earlier attempt cancelled where possible,
      so an old payment cannot settle a new total.

- id: payment-arch-charge-on-shipping
  level: junior
  question: >-
    An online grocer takes an order estimated at 80.00, but the final price is known only when the food is
    weighed two days later. Today it charges the card at once and refunds the difference, and customers
    complain that their money takes a week to return. How would you use the stages of a card payment to
    improve this? Cover a final price of 74.00, one of 95.00, and an order cancelled before packing.
  keyPoints:
    - >-
      The card is only authorised at order time, which reserves the funds without collecting them.
    - >-
      After weighing, 74.00 is captured and the rest of the hold is released, so no refund is needed.
    - >-
      A total of 95.00 needs an increased or new authorisation, or a margin agreed beforehand, because
      capturing above the authorised amount is restricted.
    - >-
      A cancelled order has its authorisation voided, which is usually quicker and cheaper than a refund
      because no money has moved.
  terms: [authorisation, capture, void, hold]
  followUp: >-
    The grocer adds Christmas orders that are placed five weeks before delivery. What changes in the payment
    flow?
  followUpPoints:
    - >-
      A hold usually expires within days, so one taken at order time cannot be relied on five weeks later.
    - >-
      The card is saved with consent and authorised near delivery, or the customer pays in advance, so the
      payment does not depend on an old hold.
    - >-
      A later authorisation can be declined, so the flow leaves time to ask the customer for another card.

- id: payment-arch-saved-cards
  level: junior
  question: >-
    For one-click checkout, a teammate plans to post the card number, expiry date and security code to your
    API and keep them encrypted in the users table. The API logs request bodies, and 30 engineers can read
    those logs. What is wrong with the plan even with encryption? Describe how card details should travel
    instead and what you would store.
  keyPoints:
    - >-
      The security code must not be kept after authorisation even when encrypted, because card industry rules
      forbid it.
    - >-
      Encrypting the column does not protect the card number elsewhere, because it appears in clear in request
      logs and application memory.
    - >-
      Every system that handles card numbers falls under PCI DSS, so the plan greatly widens the security and
      audit burden.
    - >-
      The card goes straight from the customer to the provider through its hosted page or fields, so your
      servers never see it.
    - >-
      You store the provider's token with display details such as the brand and last four digits, because the
      token is of little use outside your merchant account.
  terms: [PCI DSS, token, hosted fields, scope, masking]
  followUp: >-
    You discover that full card numbers have been written to the logs for three months. What do you do?
  followUpPoints:
    - >-
      The logging is stopped at its source first, so the exposure does not grow.
    - >-
      It is reported as a security incident, because the acquirer, regulators or customers may have to be
      told.
    - >-
      All copies, including backups and log vendors, are restricted and then purged once the evidence of who
      read them is secured.

- id: payment-arch-webhook-disorder
  level: mid
  question: >-
    Your webhook endpoint accepts any JSON, copies its status onto the payment and then spends 12 seconds on
    fulfilment, while the provider gives up after 10 and retries. Some orders shipped twice, a refunded
    payment went back to "paid", and after an outage some payments stayed "pending" for good. Redesign the
    endpoint so that it is secure and none of these three faults can recur.
  keyPoints:
    - >-
      The provider's signature is verified over the raw body, or the payment is fetched from its API, because
      anyone can post to a public endpoint.
    - >-
      The event is stored durably and acknowledged at once, with fulfilment in the background, so slow work
      does not cause retries.
    - >-
      A unique record of the event or of the order's fulfilment makes repeats harmless, because the provider
      can deliver an event more than once.
    - >-
      Only valid state transitions are applied, or the current state is fetched, because events can arrive out
      of order.
    - >-
      A job asks the provider about payments that stay pending, because its retries eventually stop.
  terms: [signature, idempotent, state machine, event id, polling]
  followUp: >-
    A "succeeded" webhook arrives before your own code has saved the provider's payment id, so no payment
    matches it. How do you handle that?
  followUpPoints:
    - >-
      The unmatched event is kept and retried, because acknowledging and dropping it loses the result.
    - >-
      A local record is committed before calling the provider and its id is sent as a reference, so an early
      event can be matched.
    - >-
      The later API response goes through the same transition rules, so it cannot move a succeeded payment
      back to pending.

- id: payment-arch-partial-refund
  level: mid
  question: >-
    An order has items at 60.00 and 40.00 and a 10.00 coupon on the whole order, and was paid with 72.00 by
    card and 18.00 in points. The customer returns the 40.00 item, and two support agents press Refund at the
    same moment. How much goes back, and to which payment method? Explain what you would record at purchase
    and for the refund, and how you prevent refunding too much.
  keyPoints:
    - >-
      The coupon is spread over the items, giving 36.00 when done by price, because refunding 40.00 would
      return money that was never paid.
    - >-
      The refund is divided between the methods by a stated policy, such as 28.80 to the card and 7.20 in
      points, so points cannot be turned into cash by accident.
    - >-
      Each item's share of the discount and of the payments is saved at purchase, because prices and rules can
      change before the return.
    - >-
      A refund is its own record with a status, linked to the original payment, because there can be several
      and each can fail or take days.
    - >-
      The refundable quantity and amount are reserved atomically before the provider is called, counting
      pending refunds, so the second agent's request is refused.
  terms: [pro rata, allocation, refundable balance, row lock, idempotency key]
  followUp: >-
    The points are returned at once, but three days later the provider reports that the card refund failed.
    What should the system do?
  followUpPoints:
    - >-
      Each method's part has its own status, so the card part is marked as failed without repeating the
      points.
    - >-
      The amount stays recorded as owed to the customer, because a failed transfer does not cancel the debt.
    - >-
      It is retried or paid another verified way only once the failure is final, so the customer is not paid
      twice.

- id: payment-arch-subscription-renewal
  level: mid
  question: >-
    A nightly job renews 200,000 monthly subscriptions by charging each saved card and then adding one month
    to the next billing date. A rerun after a crash charged 3,000 people twice, customers who joined on 31
    January are now billed on the 28th, and the 6% whose charge is declined lose access at once. Redesign the
    renewal to fix all three, including which declines you would retry.
  keyPoints:
    - >-
      One invoice for each subscription and period is created under a unique key before charging, so a rerun
      finds it and does not bill the period again.
    - >-
      Each charge attempt has a stored key that the provider deduplicates or can look up, because a crash can
      fall between charging and recording.
    - >-
      Billing dates are computed from the original anchor day and clamped to each month's end, because adding
      to a shortened date makes the drift permanent.
    - >-
      Temporary declines such as insufficient funds are retried over days while permanent ones such as a
      closed account are not, because only the former can succeed later.
    - >-
      A declined subscription enters a grace period with a request to update the card, because many of those
      customers still want to pay.
  terms: [invoice, idempotency key, billing anchor, dunning, grace period, soft decline]
  followUp: >-
    Exactly halfway through a paid month, a customer moves from a 10.00 plan to a 30.00 plan and keeps the
    billing date. What do you charge and record, and what if that charge fails?
  followUpPoints:
    - >-
      The customer owes 10.00, because 15.00 for the remaining half is offset by 5.00 of unused time.
    - >-
      The credit and the charge are new invoice lines, because the paid invoice must remain as issued.
    - >-
      A stated rule holds back or reverts the upgrade when the charge fails, so access and billing stay in
      step.

- id: payment-arch-daily-reconciliation
  level: mid
  question: >-
    Your database shows 1,000,000.00 of card sales for Monday, the provider's settlement report shows
    991,400.00, and the bank received 962,000.00. Finance compares the totals in a spreadsheet and cannot
    explain the gaps. Design a daily process that does. Say what you would match, which differences are
    expected, which are real faults, and how they get resolved.
  keyPoints:
    - >-
      Transactions are matched one by one on a shared reference, because errors in opposite directions cancel
      out in totals.
    - >-
      The provider's net payout is matched to the bank deposit after fees, refunds and disputes, because the
      bank never receives gross sales.
    - >-
      Items near the cut-off are carried forward for a limited time, because time zones and settlement delays
      put them on another day.
    - >-
      Matching runs in both directions and compares amounts, because a charge that exists only at the provider
      is as real a fault as one that exists only in your records.
    - >-
      Each remaining difference becomes a tracked case closed by a recorded adjustment, because silently
      editing the data destroys the evidence.
  terms: [reconciliation, cut-off, fees, transaction id, adjustment]
  followUp: >-
    On Thursday the provider sends a corrected file for Monday, after your process has already made
    adjustments from the first one. How does it cope?
  followUpPoints:
    - >-
      Both files are kept unchanged as versions, so every result can be traced to its input.
    - >-
      Rerunning recognises the lines already handled by a stable key, so nothing is booked twice.
    - >-
      Adjustments that no longer hold are reversed by new entries, because Monday may already have been
      reported.

- id: payment-arch-wallet-ledger
  level: senior
  question: >-
    A wallet with 5 million users keeps one `balance` column for each user, which support staff sometimes edit
    by hand. An audit finds that the balances add up to 41,000 more than the money in the bank, and nobody can
    say why. Design the record of money that replaces it. Show a top-up of 100 from which you keep a fee of 2,
    and cover corrections, fast balance reads with no overdraft, and how such a gap would be caught.
  keyPoints:
    - >-
      Every movement is a set of entries whose debits equal its credits and that commit together, so money
      cannot appear without a source.
    - >-
      The top-up debits 100 to cash or a provider receivable and credits 98 to the user and 2 to fee revenue,
      because the user's balance is a debt you owe.
    - >-
      Entries are never changed and mistakes are fixed by attributed reversing entries, so every past balance
      can be explained.
    - >-
      A stored balance or snapshot is derived from the entries and can be rebuilt from them, so reads are fast
      without a second source of truth.
    - >-
      The funds check and the posting are atomic for each account, because two concurrent spends could
      otherwise both pass.
    - >-
      The ledger's cash accounts are regularly compared with bank statements, because books that balance
      internally can still be wrong.
  terms: [double-entry, append-only, liability, reversal, reconciliation]
  followUp: >-
    Suppose every payment also posts to one fee account, and at 3,000 payments a second the lock on its
    balance is the bottleneck. What do you change without weakening the books?
  followUpPoints:
    - >-
      The fee account needs no overdraft check on credits, so its entries can be appended without locking a
      running balance.
    - >-
      Its balance is computed later or spread over sub-accounts, which trades an instant total for parallel
      writes.
    - >-
      All entries of one payment still commit together, so debits equal credits at every moment.

- id: payment-arch-provider-failover
  level: senior
  question: >-
    You process 400 card payments a second through provider A and have just signed with provider B. During an
    incident 30% of calls to A time out, and the proposal is to resend every failed payment to B. Which
    payments may be resent, and what happens to the others? Cover the data model, how new traffic is routed,
    and what must be in place for saved cards and refunds.
  keyPoints:
    - >-
      A timed-out payment is not simply resent, because A may have approved it and B cannot deduplicate
      against A.
    - >-
      Only attempts known not to have been processed, such as a failed connection, fail over freely, because a
      firm decline from the issuer is no provider fault.
    - >-
      Unknown attempts stay pending until a status check, a notification or a confirmed reversal at A settles
      them, so the customer ends up charged once.
    - >-
      One payment has several recorded attempts, each with its provider and reference, because captures and
      refunds must go to the provider that approved it.
    - >-
      New payments shift to B on technical error rates and return gradually, because avoiding a sick provider
      creates no unknown outcomes.
    - >-
      Saved cards need an independent vault, portable network tokens or enrolment with both providers, because
      A's tokens do not work at B.
  terms: [unknown state, reversal, circuit breaker, payment attempt, network token]
  followUp: >-
    The business will not keep customers waiting and accepts some risk: timed-out payments go to B straight
    away. How do you limit the harm?
  followUpPoints:
    - >-
      Both attempts only authorise and exactly one is atomically chosen for capture, so a late approval at A
      is a hold and not a second charge.
    - >-
      The losing attempt is tracked until it is voided or confirmed as failed, because A may approve it after
      the first check.
    - >-
      The policy is capped by amount or explained to customers, because a double hold still reduces their
      available funds.

- id: payment-arch-seller-payouts
  level: senior
  question: >-
    A marketplace pays 20,000 sellers by bank transfer every day, for all sales up to the previous night. One
    seller took 90,000 in payouts and vanished before the card disputes arrived, and on another day a bank
    upload timed out and was sent again, paying 600 sellers twice. Redesign payouts. Cover when money becomes
    payable, who bears late disputes, how a payout run stays safe to repeat, and transfers that bounce days
    later.
  keyPoints:
    - >-
      Sales stay pending until the funds have settled and a delivery or waiting condition is met, because a
      successful charge can still be reversed.
    - >-
      Reserves or longer delays are set by each seller's risk, because disputes can arrive months later and
      holding everyone's money that long drives sellers away.
    - >-
      A late dispute is debited to the seller and recovered from reserves or future sales, with the platform
      typically bearing whatever it cannot collect.
    - >-
      Creating a payout atomically moves its amount out of the available balance, so a second run cannot
      select the same money.
    - >-
      Each transfer has a stable reference and an uncertain upload is checked with the bank before resending,
      because a timeout does not mean that it was rejected.
    - >-
      A bounced transfer is credited back by a new entry and payouts pause until the account is fixed, because
      acceptance by the bank is not final delivery.
  terms: [chargeback, rolling reserve, available balance, negative balance, idempotency]
  followUp: >-
    A long-standing seller changes their bank account at 02:00 and asks for an instant payout of everything.
    What controls should apply?
  followUpPoints:
    - >-
      The change needs fresh strong authentication and a notice to the earlier contact details, because it is
      a typical sign of account takeover.
    - >-
      Payouts to a new account wait or are capped until its ownership is verified, because a sent transfer is
      hard to recall.
    - >-
      A payout's destination is fixed when it is approved, so a later edit cannot redirect it.

- id: payment-arch-currency-exposure
  level: senior
  question: >-
    A platform shows prices in euros, is settled by its provider in dollars two days later, and owes its
    sellers dollars. A customer pays 100 euros when a euro is worth 1.10 dollars, the provider converts at
    1.08, and a full refund is made a month later at 1.15. The system stores only "110 dollars", and the books
    never balance. What would you store, how would you treat the quoted rate, the settlement and the refund,
    and how would you limit the exposure?
  keyPoints:
    - >-
      The charged and the settled amounts are each stored with their currency and the rate used, because
      neither can be recomputed from a later rate.
    - >-
      The quote is fixed on the server with an expiry, so the customer pays what was shown and cannot use an
      old rate indefinitely.
    - >-
      The 2 dollars between the expected 110 and the settled 108 are posted as an exchange loss or cost, so
      the difference is explained without rewriting the sale.
    - >-
      The customer gets back 100 euros, now costing 115 dollars, with the difference borne by a party named in
      advance, because a refund is owed in the currency paid.
    - >-
      Exposure is limited by a margin, a guaranteed rate, hedging or holding euros, because the rate moves
      between quote, settlement and refund.
  terms: [presentment currency, settlement currency, FX gain or loss, hedging, spread]
  followUp: >-
    The rate feed freezes for six hours, and on another day it delivers one rate upside down. How should
    pricing protect itself?
  followUpPoints:
    - >-
      Each rate has a maximum age after which quoting stops or uses a second source, because customers can
      exploit a stale rate.
    - >-
      A new rate is checked against the previous one or an independent source before use, so an implausible
      jump is held back.
    - >-
      Every quote records the rate it used, so the affected payments can be found and the loss measured.
