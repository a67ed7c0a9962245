import type * as en from "../en/lti.ts";

const AGAIN = "请从课程中重新打开此活动。";
const SHOW = "请把此页给课程网站的管理员看。";
const COOKIE = `${AGAIN}如果仍然失败，说明浏览器拦截了本站的 Cookie，请在新窗口中打开此活动。`;

export const lti: typeof en.lti = {
  openWindow: "在新窗口中打开",
  needsScript: "此页面需要 JavaScript。",
  failedRun: "你的程序在这个输入上崩溃或超出了限制，因此它的输出不计分。",
  notices: {
    badLaunch: { title: "此次访问被拒绝", advice: SHOW },
    staleLaunch: { title: "此次访问被拒绝", advice: AGAIN },
    usedLaunch: { title: "此页面不能重复加载", advice: AGAIN },
    platformRefused: { title: "课程平台拒绝了此次访问", advice: AGAIN },
    unknownPlatform: { title: "未知的课程平台", advice: SHOW },
    notALaunch: { title: "不能直接打开此地址", advice: "请从课程中打开此活动。" },
    oldLti: { title: "此工具需要 LTI 1.3", advice: SHOW },
    notSetUp: { title: "此链接尚未设置好", advice: "老师重新选择其内容即可修复。" },
    instructorsOnly: { title: "此页面仅供教师使用", advice: "你在本课程中的角色无权打开它。" },
    launchExpired: { title: "此次访问已过期", advice: AGAIN },
    launchInvalid: { title: "此次访问无效", advice: AGAIN },
    launchElsewhere: { title: "此次访问是在另一个浏览器中发起的", advice: COOKIE },
    sessionExpired: { title: "会话已过期", advice: AGAIN },
    sessionInvalid: { title: "会话无效", advice: AGAIN },
    sessionElsewhere: { title: "此会话是在另一个浏览器中开始的", advice: COOKIE },
    otherInputs: {
      title: "此页面已过期",
      advice: "没有消耗提交次数。请确认这些输入就是你运行过的输入，然后重新提交。",
    },
    lastAttempt: { title: "这是你最后一次提交机会", advice: "这次机会尚未使用。准备好后请重新提交。" },
    changed: { title: "此练习已更改", advice: `没有消耗提交次数。${AGAIN}` },
    closed: { title: "此练习已关闭", advice: "没有消耗提交次数。如果老师为你延长了时间，请从课程中重新打开此活动。" },
    noAttemptsLeft: { title: "提交次数已用完", advice: "以你目前的最好成绩为准。" },
    tooLarge: { title: "输出太长", advice: "没有消耗提交次数。请检查是否有循环输出过多。" },
    busy: { title: "工具正忙", advice: "请稍后重试。再次提交相同的输出不会消耗提交次数。" },
    failed: { title: "出错了", advice: SHOW },
    needsWindow: { title: "此活动需要在单独的窗口中打开", advice: "你的浏览器不允许它在本页面内保存 Cookie。" },
  },
};
