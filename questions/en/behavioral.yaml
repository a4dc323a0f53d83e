- id: behavioral-own-mistake
  level: junior
  question: >-
    Tell me about a mistake of yours that affected someone else, such as a bug you shipped or a file you
    overwrote; work, study and volunteer projects all count. What was the damage, and what did you do in the
    first hour after you noticed? How did it end, and what do you do differently now?
  keyPoints:
    - Names one specific mistake as their own, without shifting it to tools or colleagues, which shows
      ownership.
    - States who was affected and how much, in people, time or money, which shows they understood the damage.
    - Told the affected people or the person responsible promptly, because others can only limit damage that
      they know about.
    - Describes the steps they personally took to repair it and how that ended, so their part is clear.
    - Names a concrete check or habit adopted since, because a promise to be more careful prevents nothing.
  terms: []
  followUp:
    Suppose a new teammate is about to make that same mistake next month, and you are not there. What would
    stop them?
  followUpPoints:
    - Identifies the condition that made the mistake easy to make, beyond one person's inattention.
    - Proposes a safeguard that works without anyone remembering it, such as an automated check or a safer
      default.
    - Weighs the safeguard's cost against the harm, so the team is not slowed for a trivial risk.

- id: behavioral-stuck-and-asking
  level: junior
  question: >-
    Think of a time when you were stuck on a task for hours or days, and the person who could help was busy.
    What had you tried, how did you decide that it was time to ask, and how did you put the question? Tell me
    what the answer turned out to be and what you took from it.
  keyPoints:
    - Names the task and the exact obstacle, so the story is one event and not a general habit.
    - Describes their own attempts and what each ruled out, which shows method in place of guessing.
    - Gives a reason for the moment they asked, such as a time limit or a deadline at risk, which shows they
      weighed their time against the helper's.
    - Asked with the goal, the symptom and the attempts laid out, so the helper could answer quickly.
    - Explains the solution and what they can now do unaided, which shows they learned more than the one
      answer.
  terms: []
  followUp:
    Now suppose that the only person who knows is away for three days, and your task is due in two. What do
    you do?
  followUpPoints:
    - Tells the task's owner about the risk straight away, while the plan can still change.
    - Names other sources to try, such as change history, documents or a neighbouring team.
    - Keeps moving on unblocked parts or on a stated assumption that is easy to reverse.

- id: behavioral-hard-feedback
  level: junior
  question: >-
    Tell me about a time when work you were pleased with came back with serious criticism, such as a review
    that asked you to redo most of it. What exactly was said, how did you react, and how did you decide what
    to accept? What did you change, and how do you know that it made you better?
  keyPoints:
    - Reports the specific criticism fairly, which shows that they listened to it.
    - Describes their first reaction honestly and how they kept it from driving their reply, which shows
      self-awareness.
    - Asked questions or checked the facts to understand the reason, because neither obeying nor dismissing it
      blindly teaches anything.
    - Names the concrete change they made to the work, so the feedback led to action.
    - Gives later evidence of improvement, such as the same comment no longer coming up, which shows that the
      lesson lasted.
  terms: []
  followUp:
    Two experienced reviewers give you opposite advice on the same piece of work, and it is due tomorrow. How
    do you proceed?
  followUpPoints:
    - Finds out the concern behind each piece of advice, since the two may be protecting different things.
    - Brings both into one conversation with a recommendation of their own, instead of carrying messages
      between them.
    - Asks the work's owner to decide in time if they still disagree, so the deadline does not pass in
      silence.

- id: behavioral-learn-fast
  level: junior
  question: >-
    Describe a time when you had a few weeks or less to deliver something with a tool or in a subject you had
    never used. How did you choose what to learn and what to skip, and how did you go about learning it? How
    did you check that you had understood it correctly, and what did you deliver?
  keyPoints:
    - States what was new, what was due and by when, so the size of the challenge is clear.
    - Chose what to learn from what the task needed and names something they skipped, which shows they can
      prioritise.
    - Describes an active way of learning, such as a small experiment or tracing a working example, because
      reading alone hides gaps.
    - Checked their understanding against something outside themselves, such as tests or an expert's review,
      because beginners cannot see their own errors.
    - Says what was delivered and how it compared with the goal and the date, so the learning has a result.
  terms: []
  followUp:
    You find a solution online or from an AI assistant that seems to work, but you cannot explain why, and the
    deadline is tonight. What do you do before handing it in?
  followUpPoints:
    - Works through it against the official documentation or by small experiments, because they answer for
      what they hand in.
    - Tests cases beyond the one that worked, especially where a failure would be costly.
    - Tells the reviewer which part remains uncertain, so the risk is visible.

- id: behavioral-peer-disagreement
  level: mid
  question: >-
    Tell me about a time when you and a peer wanted different approaches to the same piece of work, and the
    choice would have been expensive to undo. Give me their case as they would put it, then yours. What did
    you do to settle it, what did you do once it was decided, and how did it turn out?
  keyPoints:
    - Names the decision and what a wrong choice would have cost, so the disagreement is about substance.
    - Presents the peer's position with its real merits, which shows that they understood it.
    - Ties their own position to a goal or constraint of the project, so it is more than a preference.
    - Moved the dispute forward with evidence, shared criteria or an agreed decider, because repeating
      opinions settles nothing.
    - Describes how they supported the decision or kept the peer involved afterwards, because the two still
      had to work together.
    - Reports what the chosen approach led to, including any drawback, which shows they judge by results.
  terms: []
  followUp:
    Imagine that a decision like that goes against you, and three months later the problem you predicted
    begins to appear. What do you do?
  followUpPoints:
    - Raises it with current evidence and without blame, because the aim is a fix and not vindication.
    - Compares the cost of switching now with that of patching, since their original option may no longer be
      best.
    - Takes a share of the repair, treating the decision as the team's.

- id: behavioral-slipping-deadline
  level: mid
  question: >-
    Tell me about a time when you realised that you would miss a date that other people had planned around.
    What told you, whom did you tell and when, and what did you propose? What was delivered in the end, and
    how has your planning changed?
  keyPoints:
    - Names the commitment and who depended on it, so the cost of slipping is clear.
    - Identifies the specific signal that showed the plan was off, which shows that they tracked progress.
    - Told the affected people soon after knowing, because early news leaves them more choices.
    - Offered options with their costs, such as less scope or a later date, so others had a decision to make
      and not only bad news.
    - States what was delivered and when, against the revised promise, which shows whether the new plan was
      sound.
    - Names a planning change that addresses the cause of the miss, because padding every estimate explains
      nothing.
  terms: []
  followUp:
    Suppose you bring such news and are told that the date, the scope and the team are all fixed. What do you
    say next?
  followUpPoints:
    - Asks what drives the date and what must be true on that day, since that often reveals room for a staged
      delivery.
    - Declines to promise what the evidence says is impossible and states what can be done.
    - Makes the risk of any shortcut explicit and has the accountable person decide on it.

- id: behavioral-unowned-problem
  level: mid
  question: >-
    Describe a recurring problem that was nobody's job and that you chose to fix, such as a manual chore or an
    alert that everyone ignored. How did you know it was worth the time, and how did you square it with your
    assigned work? What did you do, what changed in numbers, and who looks after it now?
  keyPoints:
    - Sizes a specific problem by its frequency or cost, which shows that it was chosen for value and not from
      irritation.
    - Made the time spent visible to their lead or team, so existing commitments did not quietly suffer.
    - Describes what they personally built or changed, so their contribution stands apart from the team's.
    - Compares a measure before and after, because that shows the problem really shrank.
    - Left it with an owner, documentation or automation, so the fix does not depend on them.
  terms: []
  followUp:
    Tell me about another problem that you noticed and deliberately left alone. How did you make that call?
  followUpPoints:
    - Names a real problem and compares the cost of fixing it with the cost of living with it.
    - Says what more valuable work got the time.
    - Names what would make them reconsider, or how they made the problem known to others.

- id: behavioral-teammate-letting-down
  level: mid
  question: >-
    Tell me about a time when a colleague who did not report to you kept handing over late or poor work, and
    it was hurting yours. What did you observe, how did you raise it, and what did you learn about their side?
    What did the two of you agree, and what happened over the following weeks?
  keyPoints:
    - Describes specific behaviour and its effect without labelling the person, because only behaviour can be
      checked and changed.
    - Raised it directly and privately before going to others, which gave the colleague a fair chance to
      respond.
    - Asked about the cause and reports what they heard, because overload, unclear expectations and missing
      skill need different remedies.
    - Reached a concrete agreement on who would do what, so both could tell whether things had improved.
    - Followed up and reports the result, including escalation if it was needed, because one conversation
      rarely ends a pattern.
  terms: []
  followUp:
    Suppose a colleague in that position tells you about a serious personal problem and asks you to say
    nothing to the manager, while the project keeps slipping. What do you do?
  followUpPoints:
    - Keeps the personal details private and encourages the colleague to seek support from the manager
      themselves.
    - Tells the colleague honestly that the delivery risk has to be reported, and reports only that.
    - Offers help with a clear limit, because secretly covering the work cannot last.

- id: behavioral-cross-team-change
  level: senior
  question: >-
    Tell me about a change that needed three or more teams to give up time from their own plans, when none of
    them reported to you. Why did it matter, who resisted and why, and how did you win them over? How did you
    carry it through, and how far did it get?
  keyPoints:
    - States the problem in terms of a cost or risk to the organisation, which explains why other teams should
      have cared.
    - Explains a resisting team's reasons in that team's own terms, which shows they treated the resistance as
      information.
    - Describes something they did to change that team's calculation, such as a pilot, tooling or a changed
      proposal, because argument alone does not free up time.
    - Secured named owners and dates and tracked them, because agreement in a meeting is not delivery.
    - Gives the extent of adoption and its measured effect, including what was left undone, so the result can
      be judged.
  terms: []
  followUp:
    Suppose that in such an effort every team has moved but one, whose lead has sound reasons to refuse for
    another year. What do you do?
  followUpPoints:
    - Compares the cost of keeping the old way for one team with that team's cost of moving.
    - Offers a concrete route, such as doing the work for them or a dated exception in which they own the old
      system.
    - If no agreement is possible, takes the trade-off to a shared leader together with that lead, so
      escalation is no ambush.

- id: behavioral-reversing-own-bet
  level: senior
  question: >-
    Tell me about a direction that you argued for, that people spent months on, and that you later concluded
    was wrong. Why was it reasonable at the time, what changed your mind, and how did you decide between
    pressing on and stopping? How did you tell the people involved, and how do you make such bets now?
  keyPoints:
    - Explains the original reasoning and the assumption that failed, which separates the quality of the
      decision from its outcome.
    - Names the evidence that changed their mind, which shows they are open to facts that count against them.
    - Decided on the remaining cost and benefit, because the months already spent could not be recovered
      either way.
    - Took responsibility in front of both sponsors and the team, so those who did the work did not carry the
      blame.
    - Names a practice adopted since, such as stop criteria or testing the riskiest assumption first, so the
      next wrong bet ends sooner.
  terms: []
  followUp:
    Suppose you learn that two junior people saw the flaw in a plan of yours early on and said nothing. What
    do you make of that, and what do you change?
  followUpPoints:
    - Looks at how their own standing or behaviour made objecting costly, and asks the two without blame.
    - Introduces a specific way to draw out dissent, such as written objections before they give their own
      view.
    - Visibly credits or acts on the next objection, because people judge safety by what happens to those who
      speak.

- id: behavioral-growing-someone
  level: senior
  question: >-
    Tell me about one person whom you helped, over several months, to take on work that they could not do
    before. What was holding them back, what did you hand over, and how did your support change over time?
    Describe a moment when they struggled, and tell me what they can do now.
  keyPoints:
    - Identifies a specific gap from observation or from the person's own goals, because general advice fits
      nobody.
    - Handed over real responsibility chosen to stretch that gap, because people grow by owning decisions.
    - Describes support that was reduced on purpose, such as moving from pairing to occasional reviews, so the
      person did not become dependent.
    - Responded to a setback with specific feedback or coaching while leaving the person in charge, because
      taking the work back ends the learning.
    - Gives observable evidence of what the person now does alone, so the result is that person's growth and
      not the mentor's output.
  terms: []
  followUp:
    Someone you are coaching proposes a plan that you think is worse than yours, for work with a real
    deadline. How do you decide whether to step in?
  followUpPoints:
    - Judges by the size and reversibility of the harm, and not by whether they would have done it
      differently.
    - Asks questions that expose the risk, allowing that the other plan may turn out better.
    - Either lets it run with an agreed checkpoint or overrules it openly with reasons, remaining accountable
      in both cases.

- id: behavioral-pushing-back-upward
  level: senior
  question: >-
    Tell me about a time when someone well above you pressed for something that you believed put customers or
    the company at serious risk, such as launching with a known flaw. What did they need, how did you
    establish and present the risk, and what did you offer instead? Who made the final call, what did you do
    then, and what came of it?
  keyPoints:
    - Explains the legitimate goal behind the leader's request, which shows they understood the business
      pressure.
    - Backed the risk with evidence of its likelihood and harm in terms the leader cared about, because unease
      alone cannot be weighed.
    - Offered an alternative that kept much of the goal, such as a limited launch, so the choice was not only
      yes or no.
    - Made sure that the accountable person decided with the risk in plain view, because a risk should be
      accepted knowingly by its owner.
    - Acted openly after the decision, by carrying it out with safeguards or by escalating, because quiet
      resistance destroys trust.
    - Reports the outcome honestly, including where their own estimate was off, which shows calibrated
      judgement.
  terms: []
  followUp:
    Where is your line between a decision that you disagree with but carry out and one that you refuse? What
    would you do on the far side of it?
  followUpPoints:
    - Separates business trade-offs that a leader may make from illegality, deception or danger to people,
      with an example.
    - Checks the facts and states the refusal and its reason directly, with a written record.
    - Names the proper next channel, such as a higher leader or the legal or security function.
