// Building, checking and downloading.
import { element, fill, icon, make, onClick, setText, showProgress } from "./dom.js";
import { findingLine } from "./findings.js";
import { addView, errors, redraw, setup, store } from "./store.js";
import { command, settled } from "./sync.js";

const MOST_FINDINGS = 200;

let isShown = true;
let downloadsWhenDone = false;

/** Whether the last build's files are of the book as it is now. */
function isUpToDate() {
  const { job, built, config, preview } = store;
  const revision = job?.status === "done" ? job.revision : !preview.isOutdated && preview.revision;
  return revision === config.revision && built.stamp === preview.book?.stamp;
}

/** @param {Link} link */
function download({ name, label, savedAs }) {
  const attributes = { class: "button small", href: setup.output + name, download: savedAs };
  return make("a", attributes, icon("download"), label);
}

/** @param {Job} job */
function reprints(job) {
  return job.reprints.map((name) => download({ name, label: name, savedAs: name, isMain: true }));
}

/** @param {Built} built */
function offers({ site, links }) {
  const attributes = { class: "button small", href: setup.output + site, target: "_blank", rel: "noopener" };
  const gallery = site ? [make("a", attributes, icon("picture"), say("job.gallery"))] : [];
  return [...gallery, ...links.map(download)].map((each) => make("li", {}, each));
}

/** @param {Job | null} job */
function verdict(job) {
  const outdated = say("job.outdated");
  if (job?.pupil && job.status === "done")
    return job.revision === store.config.revision ? say("job.reprinted", { name: job.pupil }) : outdated;
  if (!job) return isUpToDate() || !store.preview.book ? say("job.last") : outdated;
  const faults = job.findings.filter((each) => each.severity === "error").length;
  const warnings = job.findings.length - faults;
  const warned = (/** @type {string} */ name) => say(warnings ? `${name}_warned` : name, { count: warnings });
  const checked = faults ? say("job.errors", { count: faults }) : warned("job.passed");
  const kept = (/** @type {string} */ name) =>
    store.built.stamp ? say("job.kept", { what: say(name) }) : say(name);
  return {
    running: `${CATALOGUE.messages[`stage.${job.progress[0]}`] ?? say("stage.other")}…`,
    cancelled: kept("job.cancelled"),
    failed: kept("job.failed"),
    done: isUpToDate() ? (job.checks ? checked : warned("job.ready")) : outdated,
  }[job.status];
}

/** @param {"build" | "check"} what */
async function begin(what, thenDownload = false, pupil = "") {
  downloadsWhenDone = false;
  await command("job", { do: what, pupil });
  show(thenDownload);
}

/**
 * With the focus, since the whole form lies between the buttons and their result.
 * @param {boolean} thenDownload
 */
function show(thenDownload) {
  [isShown, downloadsWhenDone] = [true, thenDownload];
  redraw();
  element("#job-title").focus();
}

onClick("#build", () => begin("build"));
onClick("#check", () => begin("check"));
onClick("#download", async () => {
  await settled();
  const { job } = store;
  const willDo =
    job?.status === "running"
      ? job.revision === store.config.revision
      : job?.status === "done" && isUpToDate();
  return willDo && !job?.pupil ? show(true) : begin("build", true);
});
element("#pages").addEventListener("reprint", (event) => {
  if (event instanceof CustomEvent) void begin("build", true, event.detail);
});
onClick("#cancel", async () => {
  await command("job", { do: "cancel" });
  element("#hide-job").focus();
});
onClick("#hide-job", () => {
  isShown = false;
  redraw();
  element("#build").focus();
});

addView(() => {
  const { built } = store;
  const isOvertaken = store.job?.status === "failed" && store.job.revision !== store.config.revision;
  const job = isOvertaken ? null : store.job;
  const isRunning = job?.status === "running";
  isShown ||= isRunning;
  const panel = element("#job");
  panel.hidden = !isShown || !(job || built.stamp);
  setText(element("#job-title"), verdict(job));
  const hasPassed = job?.status === "done" && (Boolean(job.pupil) || isUpToDate());
  const hasErrors = job?.findings.some((each) => each.severity === "error");
  setText(element("#job-changes"), (hasPassed && job.changes) || "");
  panel.dataset.severity = hasErrors ? "error" : hasPassed ? "good" : "";
  if (job) showProgress(element("#job progress", HTMLProgressElement), job.progress);
  element("#job progress").hidden = element("#cancel").hidden = !isRunning;
  element("#hide-job").hidden = isRunning;

  fill(element("#job-files"), [built, isRunning, job?.reprints], () => {
    if (job?.reprints.length) return reprints(job).map((each) => make("li", {}, each));
    return isRunning ? [] : offers(built);
  });
  const listedBelow = errors().map((each) => each.printed);
  const findings = (job?.findings ?? [])
    .filter((each) => !listedBelow.includes(each.printed ?? ""))
    .slice(0, MOST_FINDINGS);
  fill(element("#findings"), [findings, store.preview.serial], () => findings.map(findingLine));
  // Which files are the main ones is known only once the preview is of the config that was built.
  if (downloadsWhenDone && !isRunning && store.preview.revision === store.config.revision) {
    downloadsWhenDone = false;
    if (job?.pupil) for (const link of reprints(job)) link.click();
    else for (const link of built.links) if (job?.status === "done" && link.isMain) download(link).click();
  }
});
