// What a CI server reads: JUnit XML, and the annotations of GitHub Actions.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { JSDOM } from "jsdom";
import { afterEach, describe, expect, it, vi } from "vitest";
import { forLog } from "../../host/node/output.js";
import { sandbox } from "../cli/sandbox.js";
import { withGoldens } from "./outcome.js";

afterEach(() => vi.unstubAllEnvs());

/** jsdom throws at XML that is not well-formed. */
function readJunit(box, file = "junit.xml") {
  const text = new TextDecoder("utf-8", { fatal: true }).decode(box.read(file));
  const { document } = new JSDOM(text, { contentType: "text/xml" }).window;
  for (const suite of document.querySelectorAll("testsuites, testsuite")) {
    const counted = ["testcase", "failure", "error", "skipped"].map(
      (tag) => suite.querySelectorAll(tag).length,
    );
    expect(
      ["tests", "failures", "errors", "skipped"].map((name) => Number(suite.getAttribute(name))),
    ).toEqual(counted);
  }
  const cases = [...document.querySelectorAll("testsuites > testsuite > testcase")].map((each) =>
    [
      ...["classname", "name", "line"].map((name) => each.getAttribute(name)),
      each.firstChild?.tagName ?? "passed",
    ].join("|"),
  );
  return { document, cases };
}

/** The lines that GitHub's runner would take for commands. */
function commandsIn(output: string) {
  return output
    .split(/\r\n?|\n/)
    .filter((line) => line.trimStart().startsWith("::") || line.includes("##["))
    .map((line) => {
      const [, name, properties = "", message] = /^::(\S+) (.*?)::(.*)/s.exec(line) ?? [];
      const pairs = properties.split(",").map((pair) => pair.split(/=(.*)/s, 2).map(decodeURIComponent));
      return name ? { name, ...Object.fromEntries(pairs), message: decodeURIComponent(message) } : line;
    });
}

function onGithub(workspace: string) {
  vi.stubEnv("GITHUB_ACTIONS", "true");
  vi.stubEnv("GITHUB_WORKSPACE", workspace);
}

describe("--junit", () => {
  it("has a case for every check, passed, failed or not reached, and for every mistake", () => {
    const box = withGoldens({ "t/a.taps": "snap x\nhear x\n\nsnap y" });
    box.write("t/a.taps", "snap x\nhear x\ntype A\nsnap y\nexpect shown OK\nexpect shown Nothing");
    box.write("t/b.taps", "tap Nothing\nsnap z");
    box.write("t/c.taps", "\njump");
    expect(box.run("test", "t", "--junit", "out/junit.xml").status).toBe(2);
    const { document, cases } = readJunit(box, "out/junit.xml");
    expect(cases).toEqual([
      "t/a|snap x|1|passed",
      "t/a|hear x|2|passed",
      "t/a|snap y|4|failure",
      "t/a|expect at line 5|5|passed",
      "t/a|expect at line 6|6|failure",
      "t/b|snap z|2|skipped",
      "t/b|mistake|1|error",
      "t/c|mistake|2|error",
    ]);
    expect(document.querySelector("failure").textContent).toMatch(
      /^t\/a.taps:4: y: .*\n {2}accept: .*--filter a\/y$/s,
    );
    expect(document.querySelector("system-out").textContent).toBe(
      "[[ATTACHMENT|t/__failures__/a/y.diff.png]]",
    );
  });

  it("passes a golden that --update writes, and not one that it holds back", () => {
    const box = sandbox({ "a.taps": "snap x", "b.taps": "snap x\nexpect shown Nothing" });
    box.run("test", ".", "-u", "--junit", "junit.xml");
    expect(readJunit(box).cases).toEqual([
      "a|snap x|1|passed",
      "b|snap x|1|skipped",
      "b|expect at line 2|2|failure",
    ]);
  });

  it("leaves no earlier run's file when the run cannot start", () => {
    const box = sandbox({ "junit.xml": "old" });
    expect(box.run("test", "nowhere", "--junit", "junit.xml").status).toBe(2);
    expect(readJunit(box).cases).toEqual(["palm5000 test|mistake||error"]);
    expect(box.run("test", ".", "--junit", "x", "--report", "./x").stderr).toContain("the same file");
  });

  it.runIf(process.platform === "linux")("is well-formed whatever names and messages hold", () => {
    const box = sandbox({
      "<a&'\"]]>\x01\t\r\n\uffff.taps":
        'snap "R&D]] \\ufffe 🎲"\nexpect shown "]]><\\u0000\\u001b\\ud800\\n&amp;"',
    });
    writeFileSync(Buffer.from(box.path("é.taps"), "latin1"), "snap x");
    expect(box.run("test", ".", "--junit", "junit.xml").status).toBe(1);
    const { document, cases } = readJunit(box);
    const odd = "<a&'\"]]>\\u0001\\u0009\\u000d\n\\uffff";
    expect(cases).toEqual([
      `${odd}|snap R&D]] \\ufffe 🎲|1|failure`,
      `${odd}|expect at line 2|2|failure`,
      "\\udce9|snap x|1|failure",
    ]);
    expect(document.querySelector("[type=expect]").getAttribute("message")).toContain(
      "]]><\\u0000\\u001b\\ud800\n&amp;",
    );
  });
});

describe("under GitHub Actions", () => {
  it("the failing lines are annotated by their paths in the workspace, on stderr under --json", () => {
    const box = sandbox({ "a, 100%.taps": "\nsnap x", "b.taps": "jump" });
    expect(commandsIn(box.run("test", ".").stdout)).toEqual([]);
    onGithub(dirname(box.root));
    const folder = box.root.slice(dirname(box.root).length + 1);
    const annotations = [
      { name: "error", file: `${folder}/b.taps`, line: "1" },
      {
        name: "error",
        file: `${folder}/a, 100%.taps`,
        line: "2",
        message: expect.stringMatching(/missing\n {2}golden/),
      },
    ];
    expect(commandsIn(box.run("test", ".").stdout)).toMatchObject(annotations);
    const { stdout, stderr } = box.run("test", box.root, "--json");
    expect([JSON.parse(stdout).failed, commandsIn(stderr)]).toMatchObject([2, annotations]);
    onGithub(box.path("elsewhere"));
    expect(commandsIn(box.run("test", ".").stdout).map(({ file }) => file)).toEqual([undefined, undefined]);
  });

  it("a group takes one of the ten annotations, and the last counts what is left out", () => {
    const snaps = Array.from({ length: 30 }, (_, index) => `snap s${index}\n`).join("");
    const box = withGoldens({ "a.taps": snaps });
    box.write("a.taps", `type other\n${snaps}${"expect shown Nothing\n".repeat(12)}`);
    onGithub(box.root);
    const annotations = commandsIn(box.run("test", ".").stdout);
    expect(annotations).toHaveLength(10);
    expect(annotations[0]).toMatchObject({
      file: "a.taps",
      line: "2",
      title: expect.stringContaining("30 snapshots"),
    });
    expect(annotations[9].message).toBe("The log has 4 more failures.");
  });

  it.skipIf(process.platform === "win32")("no text of a user's starts a command", () => {
    const text = "\n ::warning::a\r::notice::b ##[group]";
    const script = 'expect shown "\\n::warning::c ##[group]"\nsnap "##[group]"';
    const box = sandbox({ [`${text}.taps`]: script, "::warning::d.taps": "jump", [`${text}.taps.txt`]: "" });
    onGithub(box.root);
    for (const [args, annotations] of [
      [[".", "--report", `${text}.html`], 3],
      [[".", "--json"], 3],
      [[".", "--filter", text.repeat(2)], 1],
      [[text], 0],
      [[".", `--${text}`], 0],
    ]) {
      const { stdout, stderr } = box.run("test", ...args);
      expect(commandsIn(stdout + stderr).map(({ name }) => name)).toEqual(Array(annotations).fill("error"));
    }
    expect(JSON.parse(forLog(JSON.stringify({ text }, null, 2)))).toEqual({ text });
  });

  it("the manual's workflow writes the files that it uploads", () => {
    const [, workflow] = /```yaml file=\.github\S+\n(.*?)```/s.exec(
      readFileSync("docs/snapshot-testing.md", "utf8"),
    );
    const box = sandbox({ "screens/turn.taps": "snap x" });
    onGithub(box.root);
    const { status, stdout } = box.run(.../run: npx palm5000 (.*)/.exec(workflow)[1].split(" "));
    expect([status, commandsIn(stdout)]).toMatchObject([1, [{ file: "screens/turn.taps", line: "1" }]]);
    const uploaded = /path: (\S+)/.exec(workflow)[1];
    expect(box.files()).toEqual([`${uploaded}/junit.xml`, `${uploaded}/report.html`, "screens/turn.taps"]);
    expect(readJunit(box, `${uploaded}/junit.xml`).cases).toHaveLength(1);
  });
});
