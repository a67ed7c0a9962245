const AGAIN = "Open the activity again from your course.";
const SHOW = "Show this to whoever manages your course site.";
const COOKIE = `${AGAIN} If that fails too, your browser is blocking this site's cookie: open the activity in a new window.`;

export const lti = {
  openWindow: "Open in a new window",
  needsScript: "This page needs JavaScript.",
  failedRun: "Your program crashed or met a limit on this input, so what it printed does not count.",
  notices: {
    badLaunch: { title: "This launch was refused", advice: SHOW },
    staleLaunch: { title: "This launch was refused", advice: AGAIN },
    usedLaunch: { title: "This page can't be loaded twice", advice: AGAIN },
    platformRefused: { title: "The platform refused this launch", advice: AGAIN },
    unknownPlatform: { title: "Unknown platform", advice: SHOW },
    notALaunch: { title: "This is not a launch", advice: "Open the activity from your course." },
    oldLti: { title: "This tool needs LTI 1.3", advice: SHOW },
    notSetUp: { title: "This link is not set up", advice: "An instructor can mend it by selecting its content again." },
    instructorsOnly: {
      title: "This page is for instructors",
      advice: "Your role in this course does not let you open it.",
    },
    launchExpired: { title: "This launch has expired", advice: AGAIN },
    launchInvalid: { title: "This launch is not valid here", advice: AGAIN },
    launchElsewhere: { title: "This launch began in another browser", advice: COOKIE },
    sessionExpired: { title: "This session has expired", advice: AGAIN },
    sessionInvalid: { title: "This session is not valid here", advice: AGAIN },
    sessionElsewhere: { title: "This session began in another browser", advice: COOKIE },
    otherInputs: {
      title: "This page was out of date",
      advice: "No attempt was used. Check that the inputs are the ones that you ran, and hand in again.",
    },
    lastAttempt: {
      title: "This is your last attempt",
      advice: "It has not been used. Hand in again if you are ready.",
    },
    changed: { title: "This exercise has changed", advice: `No attempt was used. ${AGAIN}` },
    closed: {
      title: "This exercise has closed",
      advice: "No attempt was used. If you have been given more time, open the activity again from your course.",
    },
    noAttemptsLeft: { title: "No attempts left", advice: "Your best score so far stands." },
    tooLarge: {
      title: "These outputs are too long",
      advice: "No attempt was used. Look for a loop that prints too much.",
    },
    busy: {
      title: "The tool is busy",
      advice: "Try again in a moment. Handing in the same outputs again costs no attempt.",
    },
    failed: { title: "Something went wrong", advice: SHOW },
    needsWindow: {
      title: "This activity needs its own window",
      advice: "Your browser does not let it keep a cookie inside this page.",
    },
  },
};
