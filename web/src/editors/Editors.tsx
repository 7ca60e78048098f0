import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { FileBar } from "../app/files/FileBar";
import { Icon } from "../app/Icon";
import { Tabs } from "../app/Tabs";
import { withCode } from "../app/Told";
import type { Diagnostic } from "../generated/Diagnostic";
import type { Lines } from "../generated/Lines";
import type { Location } from "../generated/Location";
import { diagnosticsOf } from "../minds/bench";
import { BenchNotice, OtherMinds } from "../minds/OtherMinds";
import { rosterOf, seatOf } from "../minds/roster";
import type { Player } from "../timeline/player";
import { CommandMenu } from "./CommandMenu";
import { closeFiles, filesOf } from "./documents";
import { placeCursor, underline } from "./editor";
import { takeFix } from "./fixes";
import { EarlierNotice, HotSwitch, useEarlier } from "./HotEdit";
import { bringIntoSight, light } from "./lit-lines";
import { lock } from "./lock";
import { Mounted } from "./Mounted";
import { Problems } from "./Problems";
import { rulesOf } from "./rules";
import { EarlierViewer, ProblemViewer } from "./Viewers";
import { Vocabulary } from "./Vocabulary";
import "./editors.css";

/** A file's opening comment stays in sight for this long, while an example plays by itself. */
const READING_MS = 10_000;

/** A file's position in the scenario, or one of the tabs that are not files. */
type Tab = number | (typeof OTHERS)[number];
const OTHERS = ["Other minds", "Problem", "Vocabulary"] as const;

export function Editors({ player }: { player: Player }): JSX.Element {
  const { session } = player;
  const arrangement = session.arrangement.value;
  useEffect(() => () => closeFiles(session), []);
  // The tabs start afresh when files come or go, and the editors in them live on.
  const key = useMemo(() => Symbol(), [arrangement]);
  return (
    <>
      {!session.isReadOnly && <FileBar player={player} />}
      <Files key={key} player={player} featured={arrangement.featured} />
    </>
  );
}

function Files({ player, featured }: { player: Player; featured?: string }): JSX.Element {
  const { session, layout } = player;
  const [files, rules, roster] = [filesOf(session), rulesOf(session), rosterOf(session)];
  const ofMinds = diagnosticsOf(session);
  const diagnostics = useComputed(() => [...ofMinds.value, ...rules.value.errors]);
  const first = files.findIndex(({ name }) => name === featured);
  const tab = useSignal<Tab>(first < 0 ? Math.min(1, files.length - 1) : first);
  const open = (id: Tab): void => {
    tab.value = id;
    layout.file.value = typeof id === "number" ? (files[id]?.name ?? null) : id;
  };
  useMemo(() => first >= 0 && open(first), []);
  const indexOf = (name: string | undefined): number => files.findIndex((file) => file.name === name);

  // As text, so that the same lines in a new moment are no change.
  const litKey = useComputed(() => {
    // While the manifest is on show, a bound step lights its binding rather than its action.
    const isBound = tab.value === 0 && !player.pointedAt.value && !player.inside.value;
    const binding = isBound ? session.view.value?.moment.inspection.binding : null;
    return JSON.stringify(player.isStale.value ? null : (binding?.lit ?? player.lit.value));
  });
  const lit = useComputed(() => JSON.parse(litKey.value) as Lines | null);
  useSignalEffect(() =>
    files.forEach(({ name, view }) => light(view, lit.value?.file === name ? lit.value : null)),
  );
  useSignalEffect(() =>
    files.forEach(({ name, view }) => {
      lock(view, rules.value.whyLocked(name) !== null);
      underline(view, name, diagnostics.value);
    }),
  );

  // The editor follows the lit lines, except while the user is at work in it.
  const [followed, openedAt] = [
    useRef(first < 0 ? -1 : player.attention.peek()),
    useRef(performance.now()).current,
  ];
  useSignalEffect(() => {
    const [lines, attention, isSettled] = [
      lit.value,
      player.attention.value,
      session.waitingSince.value === null,
    ];
    const picked = layout.file.value;
    const wanted = OTHERS.find((name) => name === picked) ?? indexOf(picked ?? undefined);
    if (wanted !== -1) {
      [tab.value, followed.current] = [wanted, attention];
    }
    if (!isSettled || attention === followed.current || !session.view.peek()) return;
    followed.current = attention;
    if (lines && (typeof tab.peek() === "number" || player.pointedAt.peek())) tab.value = indexOf(lines.file);
  });
  useSignalEffect(() => {
    // A pane that was hidden has lost its place.
    const [lines, shown] = [lit.value, tab.value, layout.shown, layout.isPresenting.value];
    const view = indexOf(lines?.file) === shown ? files[shown]?.view : undefined;
    if (!lines || !view) return;
    const frame = requestAnimationFrame(() => {
      const isInUse = view.hasFocus || (player.isPlaying.peek() && view.dom.matches(":hover"));
      const isBeingRead = player.isPlaying.peek() && performance.now() < openedAt + READING_MS;
      if (!isInUse && !isBeingRead) bringIntoSight(view, lines);
    });
    return () => cancelAnimationFrame(frame);
  });

  // Another mind brings its sources forward, unless it was typed into the manifest.
  const sourcesInUse = useComputed(() => {
    const mind = roster.value && seatOf(session, roster.value)?.mind;
    return roster.value?.minds.find(({ name }) => name === mind)?.sources.join("\n");
  }).value;
  useLayoutEffect(() => {
    const own =
      sourcesInUse
        ?.split("\n")
        .map(indexOf)
        .filter((id) => id >= 0) ?? [];
    if (layout.file.peek() !== null || files[0]?.view.hasFocus || own.some((id) => id === tab.peek())) return;
    tab.value = own[0] ?? tab.peek();
  }, [sourcesInUse]);

  useEffect(() => {
    const stops = files.map(({ showings }, index) => {
      const before = showings.peek();
      return showings.subscribe((count) => count > before && open(index));
    });
    return () => stops.forEach((stop) => stop());
  }, []);

  const goTo = ({ file, from }: Location): void => {
    const view = files[indexOf(file)]?.view;
    open(indexOf(file));
    // The place is in the newest text, which an earlier one may be hiding.
    const hidden = session.view.peek()?.moment.earlier.find(({ source }) => source.name === file);
    if (hidden) player.seek(hidden.until);
    const place = (): void => void requestAnimationFrame(() => view && placeCursor(view, from));
    if (hidden) void session.questions.settled().then(place);
    else place();
  };
  const fix = (diagnostic: Diagnostic, title: string): void => {
    const view = (shown ?? files[0])?.view;
    if (view) void takeFix(view, diagnostic, title);
  };
  const plans = useComputed(() =>
    ["pddl", "htn"].includes(session.view.value?.moment.inspection.detail.engine ?? ""),
  );
  const isBroken = (name: string): boolean =>
    diagnostics.value.some((each) => each.severity === "error" && each.location?.file === name);
  const benched = roster.value?.benched ?? [];
  const fileTabs = files
    .map(({ name }, id) => ({
      id,
      name,
      content: (
        <>
          {rules.value.whyLocked(name) !== null && <Icon name="lock" />}
          {name}
        </>
      ),
      class: isBroken(name) ? "broken" : lit.value?.file === name ? "lit" : "",
    }))
    .filter(({ id, name }) => id === tab.value || !(benched.includes(name) || name === rules.value.hidden));
  // These worlds have no words of their own, and their problems are files.
  const hasWords = useComputed(
    () => !["problem", "scene", "quest"].includes(session.view.value?.outline.scenery.world ?? "problem"),
  );
  const offered = {
    "Other minds": benched.length > 0,
    Problem: hasWords.value && plans.value,
    Vocabulary: hasWords.value,
  };
  const others = OTHERS.filter((id) => id === tab.value || offered[id]);
  const tabs = [
    ...fileTabs.slice(1),
    ...fileTabs.slice(0, 1),
    ...others.map((id) => ({
      id,
      content: id,
      class: id === "Other minds" && benched.some(isBroken) ? "plain broken" : "plain",
    })),
  ];
  const shown = typeof tab.value === "number" ? files[tab.value] : undefined;
  const earlier = useEarlier(player, shown?.name).value;
  const whyLocked = shown ? rules.value.whyLocked(shown.name) : null;
  const canEdit = !session.isReadOnly && whyLocked === null;
  const behaviours = useComputed(() => session.view.value?.outline.behaviours).value;
  return (
    <>
      <Tabs<Tab> label="Files" tabs={tabs} selected={tab.value} onSelect={open} />
      {whyLocked !== null && <p class="locked">{withCode(whyLocked)}</p>}
      {shown && !earlier && canEdit && tab.value !== 0 && <CommandMenu view={shown.view} />}
      {shown && !earlier && <Mounted view={shown.view} />}
      {earlier && (
        <EarlierViewer
          source={earlier.source}
          lit={lit.value?.file === earlier.source.name ? lit.value : null}
        />
      )}
      {tab.value === "Other minds" && (
        <OtherMinds player={player} onOpen={(name) => indexOf(name) >= 0 && open(indexOf(name))} />
      )}
      {tab.value === "Problem" && <ProblemViewer session={session} />}
      {tab.value === "Vocabulary" && <Vocabulary session={session} />}
      <Problems diagnostics={diagnostics.value} onPick={goTo} onFix={session.isReadOnly ? null : fix} />
      {shown && <BenchNotice player={player} file={shown.name} />}
      {earlier && !session.isReadOnly && <EarlierNotice player={player} earlier={earlier} />}
      {shown && !earlier && canEdit && behaviours?.includes(shown.name) && <HotSwitch player={player} />}
    </>
  );
}
