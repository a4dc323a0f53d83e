- id: data-ml-inflated-join
  level: junior
  question: >-
    Finance says that last month's revenue was 1.2 million, but your query says 3.1 million. It joins
    `orders`, with one row for each order, to `order_items` and to `shipments`, then sums `orders.total`; you
    also notice that orders not yet shipped are absent. Explain both problems, how you would confirm them, how
    you would fix the query, and whether `SUM(DISTINCT orders.total)` would do.
  keyPoints:
    - Explains that one-to-many joins repeat an order for each combination of item and shipment, so its total
      is summed several times.
    - Explains that an inner join drops orders with no shipment, so keeping them takes a left join or no join
      at all.
    - Confirms it by comparing the row count with the count of distinct orders around each join, or by tracing
      one order, which shows where rows multiply or vanish.
    - Sums at one row for each order, by removing needless joins or aggregating the child tables first, so
      each total counts once.
    - Rejects `SUM(DISTINCT ...)`, because different orders with the same total would count only once.
  terms: [grain, one-to-many, left join, fan-out]
  followUp:
    Suppose the joins are right, and your figure still differs from Finance's by 2%. How do you track down the
    rest?
  followUpPoints:
    - Compares definitions, such as refunds, tax, cancellations and which date places an order in the month.
    - Checks the month's boundaries and time zone, since orders near midnight can fall into different months.
    - Breaks the gap down by day and then by order, so that specific records explain it.

- id: data-ml-rare-defects
  level: junior
  question: >-
    A model that flags defective parts is 99% accurate on 10,000 test parts, of which 100 are defective. It
    flags 40 parts, and 20 of those really are defective. A missed defect costs 500 and a needless inspection
    costs 10. Is the accuracy impressive, which measures would you report and what are their values, and how
    would you decide how readily the model should flag a part?
  keyPoints:
    - Points out that flagging nothing is also 99% accurate, so accuracy says little when defects are this
      rare.
    - Gives a precision of 50%, because 20 of the 40 flagged parts are defective.
    - Gives a recall of 20%, because only 20 of the 100 defects are found.
    - Proposes a lower threshold that accepts more false alarms, because a miss costs 50 times as much as a
      needless inspection.
    - Chooses the threshold by total cost on validation data, so the test set still gives an unbiased final
      figure.
  terms: [precision, recall, threshold, class imbalance, confusion matrix]
  followUp:
    The same model and threshold move to a factory where defects look the same but are ten times rarer. What
    happens to precision and recall, and why?
  followUpPoints:
    - Says that recall stays about the same, because it depends only on how the model treats defective parts.
    - Says that precision falls sharply, to about 9%, because true detections shrink tenfold while false
      alarms barely change.
    - Revisits the threshold using the new base rate and the costs.

- id: data-ml-overfit-trees
  level: junior
  question: >-
    You train a deep decision tree on 2,000 apartments with 150 features to predict their rent. Its average
    error is 5 on the training data and 240 on held-out data, while always predicting the mean rent gives 260.
    A colleague suggests trying settings until the held-out error looks good and reporting that number. What
    is happening, how good is the model, what would you try, and how would you evaluate it?
  keyPoints:
    - Diagnoses overfitting from the gap between the two errors, since the tree has memorised noise in a small
      data set.
    - Notes that 240 is barely better than the baseline of 260, so the model has learned little that carries
      over.
    - Proposes a way to reduce variance, such as limiting depth, using fewer features or averaging many trees,
      and says why it helps.
    - Compares settings by cross-validation or on a validation set, because training error always favours the
      most complex model.
    - Keeps a test set untouched until the end, because the best score among many tries on the same data is
      optimistic.
  terms: [overfitting, cross-validation, regularization, baseline, test set]
  followUp:
    Collecting another 2,000 labelled apartments would take a month. How would you judge beforehand whether it
    is worth it?
  followUpPoints:
    - Trains on growing subsets and plots training and validation error against the amount of data.
    - Reads a validation error that is still falling as a sign that more data will help.
    - Reads two curves that have levelled off close together as a need for better features or another model.

- id: data-ml-messy-delivery-times
  level: junior
  question: >-
    You are asked for the typical delivery time from a table of 100,000 orders. The mean is 71 minutes and the
    median 32; a few hundred rows are negative or above 10,000, and 18% have no delivery time, mostly from one
    courier company. A colleague wants to fill the blanks with zero and report the mean. What do you do with
    the odd and missing values, and what do you report?
  keyPoints:
    - Traces the extreme values to a cause, such as time zones or orders closed days later, before removing
      any, because some may be real delays.
    - Rejects filling with zero, because that invents instant deliveries and pulls the figures down.
    - Recognises that the blanks are not random, so simply dropping them biases the result if that courier is
      faster or slower than the rest.
    - Reports the median with a high percentile, because the mean is dragged by extremes and the median alone
      hides the slow deliveries.
    - States what was excluded and which orders the figure covers, so readers can judge how far to trust it.
  terms: [outlier, skew, percentile, bias, imputation]
  followUp:
    Courier A is faster than courier B on average, yet B is faster on short trips and also on long trips. How
    can that be, and which would you call faster?
  followUpPoints:
    - Explains that the couriers have different mixes of trips, with A doing more of the short ones.
    - Compares them within distance bands or on the same mix of trips, which favours B.
    - Checks other differences, such as area or time of day, before treating the gap as the courier's doing.

- id: data-ml-churn-leakage
  level: mid
  question: >-
    A model that predicts cancellation within 30 days scores an AUC of 0.97 offline and 0.62 in production.
    Its training data has one row for each customer and month, split at random, with features such as
    `last_support_topic` joined from today's customer table. What do you suspect, how would you confirm it,
    and how would you rebuild the features, the labels and the evaluation?
  keyPoints:
    - Identifies that features from today's table contain events after the prediction date, such as a call to
      cancel, which give the label away.
    - Identifies that a random split trains on later months, often of the same customers, so the test is
      easier than predicting the future.
    - Confirms it by removing suspiciously strong features or comparing them with the values logged at
      prediction time, which shows what the score depended on.
    - Rebuilds each feature from only what was known on the row's prediction date, so training matches what
      production sees.
    - Uses only rows whose 30 days have fully passed, because more recent customers would be wrongly labelled
      as staying.
    - Tests on a later period than it trains on, with no overlap of the label windows, because that mirrors
      real use.
  terms: [leakage, point-in-time, temporal split, ablation]
  followUp:
    Suppose the model is now sound, and marketing wants to give a discount to the 5% most likely to cancel.
    Why might that waste money, and what would you do?
  followUpPoints:
    - Distinguishes being likely to leave from being persuadable, since some leave or stay whatever is
      offered.
    - Holds out a random control group, so the discount's own effect can be measured.
    - Targets by the extra margin retained, net of the discount, and not by risk alone.

- id: data-ml-rerunnable-pipeline
  level: mid
  question: >-
    A nightly job appends yesterday's 40 million app events to a warehouse table and then computes daily
    totals. Last week it crashed halfway and was rerun, which inflated that day's numbers; phones also resend
    some events and upload others up to three days late. Redesign it so that reruns, duplicates and late
    events give correct totals, any past day can be rebuilt, and a bad load is caught before anyone reads it.
  keyPoints:
    - Replaces a partition atomically or merges on a key instead of appending, so running twice gives the same
      result as running once.
    - Removes duplicates by an id created with the event on the device, because a resent event has a new
      arrival time.
    - Assigns events to days by when they happened and recomputes the days that late arrivals touch, so those
      events reach the right total.
    - Keeps the raw events and takes the date as a parameter, so a past day can be rebuilt by the same code.
    - Checks volume, uniqueness or nulls before publishing and stops on a failure, because a job can succeed
      with wrong data.
  terms: [idempotent, partition, event time, backfill, deduplication]
  followUp:
    An app release silently changes a duration field from seconds to milliseconds, and old and new versions
    are both in use. How do you detect it, repair it and prevent the next one?
  followUpPoints:
    - Monitors value distributions by app version, because a type check passes when only the unit changes.
    - Converts by the producing version and rebuilds the affected days and their dependent tables, without
      guessing from the size of a value.
    - Agrees a contract with the producers in which a new meaning requires a new field or schema version.

- id: data-ml-peeked-experiment
  level: mid
  question: >-
    An A/B test was planned for 14 days with a 50/50 split. On day 3, after checking 20 metrics every morning,
    a colleague finds one with p = 0.04 and says that there is a 96% chance the change works. The groups hold
    50,000 and 48,000 users. What is wrong with that conclusion, what do you make of the group sizes, and how
    would you run the test properly?
  keyPoints:
    - Corrects the reading of the p-value, which is the chance of a result at least this extreme if there were
      no effect, not the chance that the change works.
    - Explains that stopping at the first significant look raises the false positive rate above the nominal
      level.
    - Explains that among 20 metrics about one is expected to pass 0.05 by chance, so a primary metric must be
      chosen beforehand or a correction applied.
    - Treats the split as far too uneven for chance at this size, which points to an assignment or logging
      fault to be found before trusting any result.
    - Fixes the sample size from the smallest effect worth detecting and runs to it, or uses a sequential
      method designed for early looks.
  terms: [peeking, multiple comparisons, sample ratio mismatch, power, false positive]
  followUp:
    A clean rerun shows a lift of 0.8%, with a 95% confidence interval from -0.4% to 2.0%. A manager concludes
    that the change does nothing. What do you say?
  followUpPoints:
    - Explains that a result that is not significant does not show there is no effect, since the interval
      includes useful gains.
    - Compares both ends of the interval with the gain or loss that would matter to the business.
    - Recommends a decision by cost and risk, or a new test with more power, and not extending this one until
      it turns significant.

- id: data-ml-document-assistant
  level: mid
  question: >-
    An assistant answers staff questions by fetching five passages from 20,000 internal documents and giving
    them to a language model. About a quarter of its answers are wrong: some cite outdated policies, some miss
    exact product codes, and some invent an answer that is in no document. The team wants to switch to a
    bigger model. How would you measure where it fails, and what would you do about each kind of error?
  keyPoints:
    - Builds a fixed set of real questions with checked answers and sources, unanswerable ones included, so
      that changes can be compared.
    - Measures whether the right passage was fetched separately from whether the answer follows it, because a
      bigger model cannot use a passage that it never gets.
    - Removes superseded documents or filters by version and date, because similarity alone does not favour
      the current policy.
    - Adds keyword or exact matching beside vector search, because embeddings often blur codes that look
      alike.
    - Requires support from a cited passage and lets the assistant say that it does not know, so missing
      evidence does not become an invented answer.
  terms: [retrieval, recall, hybrid search, grounding, evaluation set]
  followUp:
    To grade 2,000 answers for each release, you want another language model to act as the judge. How do you
    know that you can trust its scores?
  followUpPoints:
    - Compares its verdicts with people's on a sample, looking especially at wrong answers that it passes.
    - Gives it specific criteria and the reference answer or sources, so it checks facts and not fluency.
    - Tests for biases such as favouring long answers, and revalidates whenever the judge or its prompt
      changes.

- id: data-ml-silent-model-decay
  level: senior
  question: >-
    A model predicts whether an order will be returned, and the true answer is known only 60 days later. Over
    one quarter, the share of orders it flags rose from 8% to 15% with no model release; in that time the
    company entered a new country and rewrote a feature pipeline. How do you work out the cause, judge the
    model before the labels arrive, decide whether to retrain, and release a replacement safely?
  keyPoints:
    - Lines the rise up with both events and splits it by country, because a new population and a broken
      pipeline leave different patterns.
    - Compares logged serving features with the training computation for the same orders, which exposes
      changed units, defaults or missing values.
    - Distinguishes a shift in the inputs from a change in how they relate to returns, because drift alone
      does not prove that the model is wrong.
    - Uses early signals, such as returns within two weeks compared across cohorts of equal age, because
      incomplete labels understate the return rate.
    - Repairs any data fault first and retrains only for a real change, because retraining on corrupt features
      hides the fault.
    - Runs the replacement in shadow or on a small share, with checks by segment and a way back, because
      offline scores miss serving problems.
  terms: [covariate shift, concept drift, training-serving skew, shadow deployment, calibration]
  followUp:
    The business starts to withhold free shipping from flagged orders, and many of those are then never
    placed. What does that do to your next training set, and what do you do about it?
  followUpPoints:
    - Explains that outcomes are now missing or altered exactly where the model flagged, so the data is biased
      by its own decisions.
    - Leaves a small random share of flagged orders untreated, to get unbiased labels at a known cost.
    - Logs the score, the action and its probability, so training and evaluation can be reweighted.

- id: data-ml-video-recommender
  level: senior
  question: >-
    A video service has 5 million items and 30 million users, and must fill a home page within 150 ms. The
    current model is trained on clicks; it promotes sensational videos that people abandon, keeps showing what
    was already at the top, and almost never shows new uploads. Design its successor, covering the serving
    architecture, the training target, the bias in the logs, new items and how you would evaluate it.
  keyPoints:
    - Retrieves a few hundred candidates cheaply and ranks only those with a heavier model, because 5 million
      items cannot all be scored that way in 150 ms.
    - Trains on signs of satisfaction, such as watch time adjusted for length or explicit feedback, because
      clicks reward a tempting title.
    - Accounts for exposure and position in the logs, because an item that was never seen was not rejected.
    - Represents new items by their content and gives them some exploratory traffic, because they cannot earn
      interactions without being shown.
    - Screens models offline on later data but decides by a live test on longer-term outcomes, because the
      logs reflect the old model's choices.
  terms: [candidate generation, embedding, position bias, cold start, exploration]
  followUp:
    Suppose the item and user embeddings are retrained every night. One morning the recommendations are close
    to random, though the new model's offline metrics are fine. What do you suspect, and how do you prevent
    it?
  followUpPoints:
    - Suspects that user vectors and the item index come from different training runs, whose spaces are not
      comparable.
    - Versions the encoder, cached vectors and index together and switches them as one unit.
    - Checks retrieval through the real serving path before release, because offline metrics bypass the
      deployed index.

- id: data-ml-effect-without-experiment
  level: senior
  question: >-
    Members of a loyalty programme spend 40% more than other customers, and an executive wants to credit the
    programme with all of it. Joining is voluntary; the programme opened in 6 of 20 regions a year ago, and
    you have three years of purchase data for all of them. Explain what is wrong with the 40%, and how you
    would estimate the real effect, test your assumptions and express the uncertainty.
  keyPoints:
    - Explains that keen customers are likelier to join, so the gap mixes the programme's effect with who
      chose it.
    - Compares the change in launch regions with the change in comparable other regions, by
      difference-in-differences or a synthetic control, which removes fixed differences and shared trends.
    - Measures all customers in a region and not only members, because selecting members brings the
      self-selection back.
    - States the assumption that the regions would otherwise have moved alike, and probes it with earlier
      trends or placebo dates.
    - Looks for threats such as how the regions were chosen, local campaigns or customers crossing regions,
      since these would be mistaken for the effect.
    - Computes uncertainty at the level of regions, for example by permutation, because there are only 20
      units however many purchases they hold.
  terms: [selection bias, difference-in-differences, parallel trends, confounder, counterfactual]
  followUp:
    The programme will open in the other 14 regions next year, and you may shape the rollout, but no customer
    can be refused membership once it is open. How do you get a better estimate?
  followUpPoints:
    - Randomises the order in which regions open, or who receives an invitation, so exposure is independent of
      likely spending.
    - Analyses by the random assignment and not by who joined, scaling by the difference in take-up only under
      stated assumptions.
    - Checks power beforehand and improves it with matching or earlier spending, because regions are few or
      take-up is partial.

- id: data-ml-screening-fairness
  level: senior
  question: >-
    A model ranks job applicants and was trained on five years of recruiters' decisions. It does not use
    gender, yet it shortlists 30% of men and 18% of women, and its owner says that it cannot be biased because
    it never sees that field. You must advise on whether it stays in use. How could the gap arise, what would
    you measure, how would you choose a standard of fairness, and what would you recommend?
  keyPoints:
    - Explains that other features, such as career gaps or wording, can stand in for gender, so dropping the
      field does not remove its influence.
    - Questions the labels, because copying recruiters' decisions reproduces any bias in them and does not
      measure ability to do the job.
    - Compares selection and error rates by group among similarly qualified applicants, with uncertainty,
      because overall accuracy hides who is wrongly rejected.
    - Chooses a fairness criterion with legal and hiring specialists from the harm at stake, because the
      common criteria generally cannot all hold when base rates differ.
    - Recommends a concrete interim safeguard, such as pausing automatic rejection, because applicants are
      affected while the inquiry runs.
    - Proposes a remedy aimed at the cause, such as better labels or job-related features, and audits again
      afterwards, because a fix can move the disparity elsewhere.
  terms: [proxy, label bias, disparate impact, equal opportunity, calibration]
  followUp:
    Someone proposes training on the later job performance of the people who were hired. What does that solve,
    and what does it not?
  followUpPoints:
    - Acknowledges that performance is closer to the real goal than a recruiter's decision is.
    - Notes that it is seen only for people who were hired, so the model is untested on the kinds of applicant
      who were rejected.
    - Notes that performance ratings can be biased too, so they need the same audit.
