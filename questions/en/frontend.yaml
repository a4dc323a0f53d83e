- id: frontend-stale-search
  level: junior
  question: >-
    A search box sends a request on every keystroke and shows each response as it arrives. On a slow
    connection, someone types "camera", six requests go out, and the list ends up showing the results for
    "cam"; when a request fails, the spinner turns for ever. Explain the wrong results, and say how you would
    fix them, send fewer requests and handle the states that the user can see.
  keyPoints:
    - Explains that responses can arrive in a different order from the requests, so an older one overwrites
      the newest.
    - Cancels the previous request or ignores any response that is not for the current query, so only the
      latest can update the list.
    - Waits for a short pause in typing before sending, which cuts the number of requests but does not by
      itself fix the ordering.
    - Ends the loading state on failure and shows an error with a way to retry, so the user is not left
      waiting.
    - Shows "no results" as a state distinct from loading and failure, so an empty list is not ambiguous.
  terms: [race condition, debounce, AbortController]
  followUp:
    Users now want to share a search by link and to get their results back with the Back button after opening
    one. How do you do that?
  followUpPoints:
    - Keeps the query in the URL and restores the input and results from it on load and on history navigation.
    - Replaces the current history entry while the user types, so Back does not step through every letter.
    - Encodes the query with the URL APIs, so characters such as `&` survive.

- id: frontend-keyboard-form
  level: junior
  question: >-
    A sign-up form uses placeholder text as its only labels, marks invalid fields with just a red border, and
    submits through a `div` with a click handler; its CSS also removes all outlines. A keyboard user cannot
    submit it, and a screen reader user cannot tell what went wrong. What would you change and why, and how
    would you check the result?
  keyPoints:
    - Uses a real submit `button` in a `form`, because it is focusable, works from the keyboard and is
      announced as a button.
    - Gives each input a visible, associated `label`, because a placeholder disappears on typing and is not a
      dependable name.
    - Describes each error in text tied to its field, because colour alone reaches neither screen readers nor
      every sighted user.
    - Moves focus to the first error or announces the errors after a failed submit, so the user knows that
      something happened.
    - Restores a visible focus indicator, so keyboard users can see where they are.
    - Goes through the form with only a keyboard and with a screen reader, because automated checks find only
      some problems.
  terms: [semantic HTML, aria-describedby, aria-invalid, focus]
  followUp:
    The form now opens in a modal dialog. What must happen for keyboard and screen reader users when it opens,
    while it is open and when it closes?
  followUpPoints:
    - Moves focus into a dialog that has a dialog role and an accessible name.
    - Makes the page behind it inert while it is open, for example with a native `dialog` and `showModal()`.
    - Lets Escape close it and returns focus to the control that opened it.

- id: frontend-phone-overflow
  level: junior
  question: >-
    A row of three product cards looks fine on a laptop, but on a 375 px phone the page scrolls sideways.
    There is no CSS reset; each card is a flex item with `width: 360px`, `flex-shrink: 0` and 16 px of
    padding, and holds an 800 px wide image and sometimes a long unbroken URL. How would you find what
    overflows, how wide is a card really, and how would you fix the row, the image and the URL?
  keyPoints:
    - Inspects the boxes at phone width in the browser's developer tools to find what sticks out, because
      hiding the overflow would only cut content off.
    - Explains that with the default `content-box` sizing a card is 392 px wide, because padding is added to
      the width unless `border-box` is set.
    - Makes the card width flexible and lets the cards wrap or stack, so the row fits whatever space there is.
    - >-
      Limits the image to its container, for example with `max-width: 100%` and automatic height, so it
      shrinks without distortion.
    - >-
      Lets the URL break or truncates it, for example with `overflow-wrap: anywhere`, because text with no
      break points spills out of its box.
  terms: [box-sizing, max-width, flex-wrap, overflow-wrap, media query]
  followUp:
    The same card must also work in a 280 px sidebar on a wide desktop screen, and for people who double their
    default font size. How do you style it?
  followUpPoints:
    - Adapts to the card's container with container queries or intrinsic layout, because a viewport media
      query sees only the wide screen.
    - Sizes text in relative units such as `rem`, so it follows the user's setting.
    - Avoids fixed heights, so larger text grows the card and is not clipped.

- id: frontend-list-state
  level: junior
  question: >-
    A to-do list in a component framework of your choice renders its rows with the array index as the key, and
    each row keeps its draft text in its own state. After you delete the first of three rows, the second row's
    draft appears beside the third task. The "3 remaining" label, a separate state variable, is also sometimes
    wrong. Explain both bugs, fix them, and describe a test that would catch them.
  keyPoints:
    - Explains that the framework matches rows by key, so when the indexes shift a row's state is reused for a
      different task.
    - Keys each row by a stable id that is assigned when the task is created, so state follows the task across
      deletes and reordering.
    - Explains that the stored count duplicates what the list already says, so any update that forgets it
      makes the two disagree.
    - Computes the count from the list, so there is only one source of truth.
    - Describes a test that types a draft, deletes an earlier row and checks the visible drafts and count,
      because the bugs appear only after a change.
  terms: [reconciliation, stable id, derived state, single source of truth]
  followUp:
    You add a filter that hides some rows, and their drafts are gone when the rows come back. Why, and where
    should the drafts live?
  followUpPoints:
    - Explains that a row removed from the tree is unmounted and its local state is discarded, even with a
      stable key.
    - Moves the drafts to a parent or a store, indexed by task id, so they outlive the rows.
    - Clears a draft when its task is saved or deleted, so stale text does not return.

- id: frontend-slow-list
  level: mid
  question: >-
    An admin page renders 10,000 rows of 12 cells each under a filter box. Every keystroke freezes the page
    for 600 ms and scrolling stutters, although all the data has already been loaded. How would you find where
    the time goes, what would you change so that typing and scrolling stay smooth, and what does your change
    cost the user?
  keyPoints:
    - Records a performance profile to separate filtering, component rendering and browser layout, because
      each needs a different fix.
    - Renders only the visible rows or one page of them, because about 120,000 cells make every update and
      layout expensive.
    - Updates the input at once and defers or debounces the list update, so typing does not wait for the
      table.
    - Avoids redoing unchanged work, for example by memoising rows with stable props, so an update touches
      only what changed.
    - Names a cost of leaving rows out of the DOM, such as find-in-page or screen reader navigation missing
      them, and a way to soften it.
  terms: [virtualization, profiler, memoization, main thread]
  followUp:
    Suppose that only the visible rows are rendered, and rows now have different heights that are known only
    after rendering. How do you keep scrolling stable?
  followUpPoints:
    - Starts from estimated heights and replaces them with measured ones, cached by row id.
    - Corrects the scroll offset when a row above the viewport changes height, so the content does not jump.
    - Measures with `ResizeObserver` or batches reads before writes, so it does not force a layout for each
      row.

- id: frontend-slow-landing
  level: mid
  question: >-
    On mid-range phones, a landing page's main image appears after 5.5 seconds, and the text jumps as things
    load. The page is rendered in the browser by a 1.8 MB script that includes the account area, and the image
    is a 2 MB PNG with `loading="lazy"` and no dimensions. What would you change, why does each change help,
    and how would you confirm the gain for real visitors?
  keyPoints:
    - Sends the first screen as HTML rendered on the server or at build time, so content does not wait for the
      script to download and run.
    - Splits the script so that the landing page loads only its own code, which cuts both download and
      execution time.
    - Removes lazy loading from the main image and lets it be discovered early or with high priority, because
      it is needed at once.
    - Serves the image in an efficient format and at a size suited to the screen, because 2 MB takes seconds
      on a mobile network.
    - Reserves the image's space with dimensions or an aspect ratio, so the text does not move when it
      arrives.
    - Compares a high percentile of real visitors' loading and layout-shift measurements, because one run on a
      fast laptop does not represent them.
  terms: [LCP, CLS, code splitting, srcset, SSR]
  followUp:
    Suppose the page now paints in 1.5 seconds, but taps do nothing for another two. What is going on, and
    what do you try?
  followUpPoints:
    - Suspects that script loading, hydration or third-party code is holding up the handlers, and looks for
      long tasks in a trace.
    - Ships or hydrates less code up front, or breaks the work up so that the main thread can answer input.
    - Uses real links and forms for the key actions, so they do not depend on handlers being attached.

- id: frontend-comment-injection
  level: mid
  question: >-
    A site inserts users' formatted comments with `innerHTML`, links to whatever URL a user gives as their
    website, and keeps the login token in `localStorage`. A report shows that merely viewing one comment sent
    the viewer's token to another site. Explain how that can happen, and say how you would fix the comments,
    the links and the token storage, and what you would add in case a fix is missed. Bold text and lists must
    keep working.
  keyPoints:
    - Explains that stored markup, such as an image with an error handler, runs script in the site's origin,
      where it can read `localStorage`.
    - Passes comments through a maintained allowlist sanitiser or renders a restricted format to safe nodes,
      because stripping `script` tags leaves many other routes.
    - Parses the website URL and allows only schemes such as HTTP and HTTPS, because HTML escaping does not
      stop a `javascript:` link.
    - Moves the session to an `HttpOnly` cookie, which stops script from reading it though not from making
      requests as the user.
    - Adds a Content Security Policy that forbids untrusted inline script, or enforces Trusted Types, so
      markup that slips through does not run.
  terms: [XSS, sanitize, HttpOnly, CSP, allowlist]
  followUp:
    Suppose the session now lives in a cookie. What attack does that expose you to, and how do you defend
    against it?
  followUpPoints:
    - Explains cross-site request forgery, in which another site triggers a request and the browser attaches
      the cookie.
    - Sets `SameSite` on the cookie and keeps state changes off GET, since `Lax` still sends it on top-level
      GET navigations.
    - Verifies a CSRF token or the request's origin on the server, because CORS alone does not stop a form
      from being submitted.

- id: frontend-broken-after-deploy
  level: mid
  question: >-
    After each deploy of a single-page app, some users see the old version for up to a day, and others, who
    had a tab open, get a blank screen when they move to another page. Every file, `index.html` included, is
    served with `Cache-Control: max-age=86400`; scripts have a content hash in their names, and a deploy
    deletes the old ones. Explain both symptoms, and give the cache headers, the deploy procedure and the
    client behaviour that you would use.
  keyPoints:
    - Explains that the cached `index.html` is reused for a day without asking the server, so it keeps
      pointing at the old scripts.
    - Explains that an open tab still runs old code and lazily requests a chunk that the deploy has deleted.
    - Serves the HTML with `no-cache` or an equivalent, so the browser checks for a new version on each load.
    - Caches hashed files for a long time, because changed content always gets a new URL.
    - Uploads new assets before switching the HTML and keeps the old ones for a while, so both versions can
      load.
    - Catches a failed chunk load and offers or performs one guarded reload, so the user gets neither a blank
      screen nor a reload loop.
  terms: [no-cache, immutable, ETag, chunk, revalidation]
  followUp:
    Some people keep a tab open for three weeks, and next week you need to change the shape of an API
    response. How do you avoid breaking them?
  followUpPoints:
    - Makes the change additive or versioned, so old clients work during a transition.
    - Has clients report their build version, so the old shape is removed on evidence of who still uses it.
    - Tells outdated clients to update and reloads at a safe moment, so unsaved work is not lost.

- id: frontend-offline-inspections
  level: senior
  question: >-
    Inspectors fill in 60-field reports with photos in a web app, often with no signal for hours, and the
    phone may close the tab at any time. An office colleague can edit the same report in the meantime. Design
    the client so that it opens offline and loses no work: cover local storage, sending changes, conflicting
    edits, what the inspector is shown, and the limits of the browser.
  keyPoints:
    - Caches the app's shell with a service worker, so it can start with no network.
    - Writes edits and photos to IndexedDB or similar storage as they happen, because memory is lost with the
      tab and `localStorage` is small and holds only strings.
    - Keeps a durable queue of changes, each with a unique id and removed only on acknowledgement, so none is
      lost and the server can recognise a resend.
    - Sends the version that each edit was based on and merges by field or asks the user, so a colleague's
      edit is not silently overwritten.
    - Shows whether work is only on the device, synced or failed, so the inspector knows when it is safe.
    - Plans for a browser limit such as storage eviction, a full quota or no background sync, for example by
      requesting persistence and syncing whenever the app opens.
  terms: [service worker, IndexedDB, idempotent, outbox, quota]
  followUp:
    You release a version with a different local data format, while some phones hold week-old unsent changes
    and have two tabs open. How do you upgrade safely?
  followUpPoints:
    - Migrates the local data, queued changes included, in a versioned upgrade that is atomic, so a failure
      leaves the old data intact.
    - Has old tabs close their database connection and reload, because an open connection blocks an IndexedDB
      upgrade.
    - Keeps the server accepting the old change format for a while, since some phones will sync before they
      update.

- id: frontend-design-system-rollout
  level: senior
  question: >-
    Six teams own five web apps that contain 14 different button components and three date pickers, and a
    rebrand with a dark theme is due in six months. An earlier shared library was abandoned because its
    updates kept breaking the apps. How would you design the new library's theming and component APIs, release
    it safely, get it adopted and decide what goes into it?
  keyPoints:
    - Expresses colour, spacing and type as semantic tokens, such as CSS custom properties, so a theme changes
      values and not components.
    - Offers small composable components with deliberate extension points, so teams neither fork them nor
      depend on their internals.
    - Versions releases and gives breaking changes a deprecation period and a migration path, so teams can
      upgrade on their own schedule.
    - Gates releases on visual, interaction and accessibility tests, because one regression reaches all five
      apps.
    - Migrates gradually from the most used pieces and measures usage in each app, because a single rewrite
      would stall product work.
    - Names an owner and a rule for contributions, such as need by several teams, so the library is neither a
      bottleneck nor a dumping ground.
  terms: [design tokens, semantic versioning, visual regression, codemod, composition]
  followUp:
    Users can choose light, dark or the system's theme. On server-rendered pages, those who chose dark see a
    white flash on every load. Why, and how do you remove it?
  followUpPoints:
    - Explains that the choice is applied by script after the first paint, because the server did not know it.
    - Applies the theme before the first paint, from a cookie read on the server or a tiny blocking script in
      the head.
    - Handles the system option with `prefers-color-scheme` in CSS, so it needs no script.

- id: frontend-dashboard-leak
  level: senior
  question: >-
    A monitoring dashboard stays open all day and receives 200 updates a second over a WebSocket. Its memory
    grows from 150 MB to 2 GB in six hours, faster when people switch between views, and even a fresh tab
    drops frames. How would you find and fix the growth, make the updates cheap enough, and keep the problem
    from coming back?
  keyPoints:
    - Repeats a view switch and compares heap snapshots taken after garbage collection, which separates
      retained objects from ordinary garbage.
    - Follows the retainer paths of growing objects or detached DOM nodes, because the fix belongs where the
      reference is held.
    - Releases subscriptions, listeners, timers and chart instances when a view is removed, because they keep
      the whole view reachable.
    - Bounds the history kept on the client with a window or downsampling, because an ever-growing series uses
      up memory even with perfect cleanup.
    - Batches updates and renders at most once a frame, because drawing more often than the screen refreshes
      is wasted work.
    - Adds a long-running test or field monitoring with a memory threshold, because short tests never reveal
      slow growth.
  terms: [heap snapshot, retainer, detached DOM, requestAnimationFrame, ring buffer]
  followUp:
    Suppose updates are queued and drawn on each animation frame. After an hour in a background tab, the page
    freezes when the user returns. Why, and what do you do?
  followUpPoints:
    - Explains that animation frame callbacks pause in a hidden tab while messages can keep arriving, so the
      queue grows.
    - Bounds the queue or keeps only the latest value for each series as messages arrive, independently of
      drawing.
    - Uses page visibility to pause the subscription and fetch a fresh snapshot on return, so the backlog is
      never replayed.

- id: frontend-rendering-strategy
  level: senior
  question: >-
    A retailer's client-rendered app has 40 marketing pages, 2 million product pages whose prices change
    hourly, and a signed-in account area; every page's header shows the user's name and basket. Search traffic
    is poor, and a colleague proposes rendering everything on the server for every request, at a peak of 5,000
    a second. Choose how each kind of page is rendered and cached, and explain how you handle the header,
    fresh prices and the migration.
  keyPoints:
    - Prerenders the marketing pages and serves them from a CDN, because they are few, rarely change and are
      the same for everyone.
    - Renders product pages on demand and caches them, because crawlers need the content in HTML while
      building 2 million pages hourly or rendering every request is wasteful.
    - Keeps account pages client-rendered or privately rendered and out of shared caches, because they are
      personal and need no search ranking.
    - Loads the name and basket separately from the cached page, so one user's details are never served to
      another.
    - Purges pages on a price change or fetches the price separately, with a stated bound on staleness,
      because cached HTML outlives its data.
    - Migrates route by route while measuring indexing, speed and server cost, so the benefit is shown before
      everything is moved.
  terms: [static generation, CDN, stale-while-revalidate, hydration, invalidation]
  followUp:
    A server-rendered page shows a delivery time that flickers on load, with a hydration warning, but only for
    customers abroad. What is the likely cause, and how do you fix it?
  followUpPoints:
    - Explains that the server and the browser format the time with different zones or locales, so their first
      renders differ.
    - Gives both renders the same explicit inputs or fills in the local time after hydration, instead of
      silencing the warning.
    - Notes that HTML which varies by zone or locale must be cached under a key that includes it.
