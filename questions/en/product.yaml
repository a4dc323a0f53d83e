- id: product-request-behind-request
  level: junior
  question: >-
    You work on a scheduling tool for clinics. In one month, 15 of your 400 customers ask for an "Export to
    Excel" button on the appointments page, and an engineer says that it would take two weeks. What would you
    find out before agreeing, from whom and how, and how would you decide what to build and whether it worked?
  keyPoints:
    - Asks the requesters what they do with the data afterwards, because the button is a proposed solution and
      may hide several different needs.
    - Has them show or recount the last real occasion and their workaround, because past behaviour is better
      evidence than opinions about a feature.
    - Checks how widespread and frequent the need is among the other customers, because 15 who spoke up may
      not represent 400.
    - Compares the export with at least one other way to meet the need, by value and effort, so the first idea
      does not win by default.
    - Defines success by the customers' task, such as time saved or repeated use, because shipping the button
      proves nothing.
  terms: [user interview, underlying need, workaround, success metric]
  followUp: Suppose you decide not to build the export this quarter. What do you tell the 15 customers?
  followUpPoints:
    - Restates their problem and gives the decision and its reason plainly, without a vague promise.
    - Offers a workable way to get the task done in the meantime.
    - Records the need and says what would change the decision, so they can be contacted if it does.

- id: product-onboarding-funnel
  level: junior
  question: >-
    Each week 10,000 people install a budgeting app, 6,000 create an account, 1,500 connect a bank and 1,200
    finish their first budget. Your team has one month to raise the last number. Which step would you work on
    and why, how would you learn what goes wrong there, what would you try, and what gain might it bring?
  keyPoints:
    - Picks the bank connection by comparing step rates, since it converts 25% against 60% and 80% for the
      others.
    - Breaks that step down by bank, device or error, which separates people who fail from people who choose
      not to try.
    - Watches or asks people who stopped there, because the numbers show where they leave but not why.
    - Proposes a change tied to a stated cause, such as manual entry for those who do not yet trust the app,
      so the result tests a hypothesis.
    - Sizes the gain in finished budgets, for example about 240 more a week if the step reaches 30% and the
      next one holds, so it can be weighed against the effort.
  terms: [funnel, conversion rate, drop-off, hypothesis, activation]
  followUp:
    Suppose a change raises finished first budgets by 30%, but the number of people still active after a month
    does not move. What do you conclude, and what next?
  followUpPoints:
    - Considers that the extra people completed the step without getting value, so the step is a weak stand-in
      for success.
    - Compares the retention and behaviour of cohorts or test groups with and without the change, to see where
      the extra users go.
    - Looks for an early action that better predicts staying, and tests whether encouraging it really raises
      retention.

- id: product-measure-saved-items
  level: junior
  question: >-
    A recipe app with 500,000 monthly users is about to launch a "Save for later" button, and your manager
    plans to report the total number of saves. What is the feature for, and what is weak about that number?
    Say what you would measure instead, what must not get worse, and what you would set up before the launch.
  keyPoints:
    - States the user's goal, such as finding a recipe again in order to cook it, because the metric has to
      follow from the purpose.
    - Explains that a running total can only rise and counts saves that are never used, so it cannot show
      failure.
    - Defines a primary rate with a denominator and a period, such as the share of savers who reopen a saved
      recipe within 14 days, so it reflects value received.
    - Names a guardrail that the feature could plausibly harm, such as recipes cooked or shared, so a gain is
      not just moved from elsewhere.
    - Sets up event tracking and a target or comparison group before launch, because otherwise any result can
      be called a success.
  terms: [vanity metric, guardrail, retention, baseline, adoption]
  followUp:
    After the launch, people who save recipes are retained twice as well as those who do not. Can you say that
    the feature doubled retention?
  followUpPoints:
    - Says no, because people who were already engaged are likelier both to save and to stay.
    - Proposes comparing randomly chosen groups with and without the feature.
    - Compares the whole groups and not only those who saved, so self-selection does not return.

- id: product-three-requests
  level: junior
  question: >-
    Your team has four weeks and three candidates, and can work on one at a time. A bug blocks checkout for 2%
    of 50,000 monthly buyers and takes one week to fix; dark mode has 900 votes and takes three weeks; a sales
    colleague wants a report, also three weeks, for one prospect who "might sign". What do you do and in what
    order, what would you check first, and how do you tell those who lose out?
  keyPoints:
    - Compares all three on the same basis, such as reach, impact, confidence and effort against the team's
      goal, so the loudest request does not simply win.
    - Puts the bug first because it blocks about 1,000 buyers a month and is the cheapest to fix.
    - Checks the deal's size and whether it really depends on the report, because "might sign" is weak
      evidence.
    - Checks who voted and what they would do differently with dark mode, because votes show interest and not
      impact.
    - Commits to just one of the two larger items, or says what finding would decide it, because only three
      weeks remain.
    - Tells those who lose out the reason and when it will be reconsidered, so they can plan around it.
  terms: [reach, impact, effort, opportunity cost]
  followUp:
    Halfway through the four weeks, a director asks you to squeeze in "one small thing". How do you respond?
  followUpPoints:
    - Asks what it is for and why it cannot wait, and has the team size it before answering.
    - Shows what would be delayed or dropped, since the capacity is already taken.
    - Gets an explicit decision from whoever owns the priorities and tells the people affected.

- id: product-sudden-drop
  level: mid
  question: >-
    On Tuesday morning, the dashboard of a language-learning app shows that daily active users have been 12%
    lower than usual since Friday. In the past week there was an Android release, a marketing campaign ended,
    and one large market had a public holiday. The chief executive wants an explanation by the afternoon. Walk
    me through your investigation and what you would tell them.
  keyPoints:
    - Checks the measurement first against an independent source such as server logs, because broken tracking
      looks like lost users.
    - Compares with the same weekdays and earlier holidays, so normal variation is not treated as an incident.
    - Splits the drop by platform, version, country and new against returning users, because each suspected
      cause predicts a different pattern.
    - Confirms a suspect by its timing and mechanism, such as crashes or failed logins on the new version,
      because coincidence is not cause.
    - Estimates how much of the 12% each cause explains, since several may be acting at once.
    - Reports what is known, what is not, and the next action with a time, so the executive can act without
      false certainty.
  terms: [segment, seasonality, instrumentation, hypothesis]
  followUp:
    Suppose that the campaign's end explains most of it, and marketing asks to turn it back on to restore the
    number. How do you decide?
  followUpPoints:
    - Looks at how the campaign's users retained or paid, because a drop this quick suggests that few of them
      stayed.
    - Compares the cost of each additional user with that user's expected value, leaving out those who would
      have come anyway.
    - Judges the spending by retained users or profit, since daily actives can be bought without any benefit.

- id: product-smallest-test
  level: mid
  question: >-
    A marketplace for dog walkers wants to add a monthly subscription with a guaranteed regular walker. The
    full version needs five months of work on matching, scheduling and billing, and the only evidence is a
    survey in which 60% of owners said they were interested. You have four weeks and one engineer. What do you
    think of the evidence, what would you test and how, and how would you decide whether to go on?
  keyPoints:
    - Discounts the survey, because saying one is interested costs nothing and overstates buying.
    - Names the riskiest assumptions on both sides, such as owners paying and walkers keeping fixed slots,
      because either can sink the idea.
    - Runs a small pilot with matching and scheduling done by hand, so the service is tested without building
      the system.
    - Asks for a real commitment at a realistic price, such as a first payment, because that is the behaviour
      the business depends on.
    - Sets the thresholds for going on or stopping before the test, so a weak result cannot be explained away.
    - Says what four weeks cannot show, such as long-term renewal, so the next investment is staged
      accordingly.
  terms: [MVP, riskiest assumption, willingness to pay, pilot, concierge]
  followUp:
    Suppose 30 owners join a pilot and love it, but 25 of them were already your most frequent customers. What
    does that change?
  followUpPoints:
    - Compares their margin under the subscription with what they brought before, because the revenue may only
      have moved.
    - Recognises that enthusiasts do not represent the wider market, and tests with occasional or new
      customers.
    - Weighs any gain in retention against the cost of the guarantee, such as providing substitutes.

- id: product-mixed-result
  level: mid
  question: >-
    A news app tests sending three push notifications a day instead of one. After two weeks, sessions are up
    9% and advertising revenue is up 6%, but the share of users who turned notifications off is 3.5%, against
    2% in the control group; all three differences are statistically significant. The growth lead wants to
    ship to everyone tomorrow. How do you weigh the result, what else would you look at, and what do you
    recommend?
  keyPoints:
    - Treats opt-outs as a lasting and accumulating loss, because those users can rarely be reached again
      while the gain must be earned daily.
    - Looks at how the lift moves over the test, because a novelty effect fades and a two-week average hides
      that.
    - Checks the value of the extra sessions through reading depth, retention or uninstalls, because a tap on
      a notification is not satisfaction.
    - Puts gain and loss in one unit over a longer period, such as revenue for each user over a year, so that
      they can be compared.
    - Examines meaningful groups such as heavy and light readers, because the benefit and the annoyance may
      fall on different people.
    - Makes a clear recommendation with a way to catch long-term harm, such as a targeted rollout with a
      holdout, because two weeks cannot settle it.
  terms: [guardrail, novelty effect, holdout, lifetime value, retention]
  followUp:
    Four teams each want to add a notification of their own, and each has a test showing a small gain. How do
    you manage that?
  followUpPoints:
    - Explains that the separate gains do not add up, because all draw on the same user's limited patience.
    - Sets a shared limit for each user, with a rule or an owner that picks the most valuable message.
    - Measures the combined effect against a long-running group that gets none of the additions.

- id: product-retire-feature
  level: mid
  question: >-
    An old report builder is used by 3% of your business customers, yet it takes about a fifth of the team's
    time to maintain. Its replacement covers most of what it does, but not everything, and engineering wants
    to switch it off next month. How do you decide whether to retire it, and how would you carry that out?
  keyPoints:
    - Finds out who the 3% are by revenue and contractual commitments, because a small share of accounts can
      be a large share of the business.
    - Learns which of their tasks the replacement cannot do, because those gaps decide who would really be
      hurt.
    - Compares the team time freed with the revenue at risk and the cost of closing the gaps, so the decision
      rests on both sides.
    - Provides a migration path for saved reports, with direct help for the most affected, so customers do not
      lose their work.
    - Gives notice with a firm date that fits customers' reporting cycles, because a month can miss those who
      use it quarterly.
    - Retires it in stages while watching remaining use and complaints, so a surprise can be reversed before
      the code is deleted.
  terms: [churn, migration, deprecation, opportunity cost]
  followUp:
    Two weeks before a shutdown date, your third-largest customer says that they will leave if it goes ahead.
    What do you do?
  followUpPoints:
    - Talks to the people who use it, to find the exact blocker and how real the threat is.
    - Weighs the account against the cost of an extension, noting that keeping it for one customer retains
      much of the maintenance.
    - Makes any exception limited in time and tied to an agreed migration plan.

- id: product-pricing-change
  level: senior
  question: >-
    A support tool charges 30 a month for each seat and has 4,000 customers. Its new automation resolves
    tickets without staff, so the customers who get the most from it are cutting seats, while every automated
    ticket costs you money to run. Leadership asks you for a new pricing model. What would you charge for, how
    would you set and validate the price, and how would you move existing customers and judge the result?
  keyPoints:
    - Chooses a unit that grows with the customer's benefit and can be verified, such as resolved tickets on
      top of a base fee, because seats now fall as value rises.
    - Sets the price between the cost to serve and the customer's saving, using evidence of willingness to
      pay, so that both sides gain from more use.
    - Keeps bills predictable with allowances, commitments or caps, because buyers with fixed budgets avoid
      open-ended charges.
    - Replays the new model on each existing account's usage, because an unchanged average can hide large
      winners and losers.
    - Tries it on new customers first and moves existing ones with notice and transitional terms, so a mistake
      does not put the whole base at risk.
    - Judges it by retained revenue and margin through renewals, along with automation use, because an early
      rise in revenue can hide later cancellations.
  terms: [value metric, willingness to pay, gross margin, net revenue retention, grandfathering]
  followUp:
    Suppose you charge for each resolved ticket, and customers complain that people who simply gave up are
    counted as resolved. What do you do?
  followUpPoints:
    - Acknowledges that the definition rewards the vendor for a bad outcome, and audits a sample to size the
      problem.
    - Tightens it with evidence such as confirmation or no repeat contact on any channel, recognising that
      silence alone is ambiguous.
    - Lets customers inspect and dispute billed tickets, because they will not accept a unit that they cannot
      check.

- id: product-marketplace-launch
  level: senior
  question: >-
    A home-repair marketplace works well in its first city, where 85% of requests are accepted within an hour.
    It then opened in eight more cities at once; there only 35% are accepted, and half of the tradespeople
    leave within two months for lack of suitable jobs. You have money for nine more months. How do you
    diagnose this, where do you focus, what do you do for each side, and what would make you expand again or
    withdraw?
  keyPoints:
    - Analyses matching by area, trade and time, because unfilled requests alongside idle tradespeople point
      to a mismatch that city totals hide.
    - Investigates why requests are declined and what differed in the first city, because price, distance and
      job quality need different remedies.
    - Concentrates on a few areas and trades, because thinly spread spending reaches a useful density nowhere.
    - Secures dependable supply there with a targeted, temporary measure such as guaranteed earnings, so
      tradespeople stay until demand builds.
    - Steers demand to what can be served, because a failed first request wastes the acquisition cost and
      loses the customer.
    - Sets dated thresholds for acceptance, repeat use and margin without subsidy, so the decision to expand
      or withdraw comes before the money runs out.
  terms: [liquidity, density, network effects, unit economics, subsidy]
  followUp:
    In the healthy city, you find that many customers book their second job directly with the tradesperson.
    How do you respond?
  followUpPoints:
    - Estimates the loss and asks both sides why, separating it from the fact that repairs are simply
      infrequent.
    - Makes staying worthwhile with benefits such as guarantees, easy rebooking or a lower fee on repeat jobs.
    - Explains that policing alone is hard to enforce and can drive away the best tradespeople.

- id: product-big-customer-pull
  level: senior
  question: >-
    Your product earns 6 million a year from 3,000 small businesses that sign up by themselves. A large
    enterprise offers 1.5 million a year if you build an on-premises version and custom approval flows, which
    would occupy half of your engineers for nine months. The sales director wants to sign this week. How do
    you evaluate the offer, what alternatives would you put forward, and how do you bring the leadership to a
    decision?
  keyPoints:
    - Frames it as a choice of which market to serve and checks whether other enterprises want the same
      things, because one deal does not prove a segment.
    - Counts the continuing cost of on-premises releases, support and security reviews, because the nine
      months are only the start.
    - Estimates the growth and retention given up in the core business, because half of the engineers have
      another use.
    - Names the risk of one customer making a fifth of the revenue, since that gives it power over the roadmap
      and the renewal.
    - Probes the need behind the demands and offers a reusable or staged alternative, such as a dedicated
      hosted instance, so value is kept with less divergence.
    - Gives the decision's owner a clear recommendation with the conditions that would change it, so the sales
      deadline does not make the choice.
  terms: [opportunity cost, ideal customer profile, concentration risk, total cost of ownership]
  followUp:
    Suppose the chief executive signs the deal as offered. What do you do in the first month to protect the
    rest of the product?
  followUpPoints:
    - Pins down the scope, acceptance criteria and a process for changes, so the commitment cannot grow
      unnoticed.
    - Replans the core roadmap openly with protected capacity, and tells those affected what will slip.
    - Has the work built as configuration of one product, because a fork would double every later change.

- id: product-free-competitor
  level: senior
  question: >-
    You lead a paid meeting-notes product with 20,000 customer teams. A large office-suite vendor has just
    added a similar feature at no extra charge, and in two months your monthly cancellations have risen from
    2% to 3%. The board suggests halving the price, and the sales team wants every one of the rival's features
    matched. How do you assess the threat, what do you say to each proposal, and what strategy would you
    pursue and track?
  keyPoints:
    - Finds out which customers are leaving and why, through segment data and loss interviews, because the
      threat is unlikely to be the same for all.
    - Sizes the change over time, such as about 31% of customers lost in a year against 22%, so that the
      response fits the damage.
    - Challenges the price cut, because it needs twice the customers for the same revenue and still does not
      beat free.
    - Rejects matching every feature, because parity gives nobody a reason to pay for what their suite
      includes.
    - Picks a segment and an advantage that the vendor is unlikely to copy, such as deep industry workflows or
      working across suites, and moves resources there from other work.
    - Sets indicators with a review date, such as win rate and retention in that segment, so the strategy can
      be shown to be wrong.
  terms: [differentiation, positioning, segment, churn, switching cost]
  followUp:
    Suppose that six months later one specialised segment is growing well, but it makes only 15% of revenue,
    and the rest keeps shrinking. What do you tell the board?
  followUpPoints:
    - Forecasts the two parts separately, showing whether and when the growth outweighs the decline.
    - Tests whether the segment's market is large enough to support the company.
    - Recommends an allocation that fits the cash available, such as maintaining the old base cheaply to fund
      the new one, with a fallback.
