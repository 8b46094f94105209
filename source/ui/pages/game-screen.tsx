import { type ReactElement, useMemo, useState, useSyncExternalStore } from 'react';
import { isFinish } from '../../engine/facts/menu.ts';
import { ABANDON } from '../../engine/mode.ts';
import type { Line, View } from '../../engine/view.ts';
import { earnedLine, featMeaning } from '../../report/feats.ts';
import { cornerText } from '../../report/games.ts';
import { adviceNote } from '../../report/options.ts';
import { footprints } from '../../share/ghost.ts';
import { ReadTips } from '../../storage/read-tips.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { uprightText } from '../../words/upright.ts';
import { Chrome, problemNotice } from '../components/chrome.tsx';
import { ExplanationCard } from '../components/explanation-card.tsx';
import { GameCorner } from '../components/game-corner.tsx';
import { MouseArea } from '../components/mouse-area.tsx';
import type { Film } from '../film.ts';
import { explainingKeys, gameKeys, watchingKeys, YES_OR_NO } from '../game-keys.ts';
import { useAdvice } from '../hooks/use-advice.ts';
import { useAppContext } from '../hooks/use-app-context.ts';
import { useCoach } from '../hooks/use-coach.ts';
import { useConfirmation } from '../hooks/use-confirmation.ts';
import { useDecision } from '../hooks/use-decision.ts';
import { useExits } from '../hooks/use-exits.ts';
import { useExplanation } from '../hooks/use-explanation.ts';
import { useFeatNews } from '../hooks/use-feat-news.ts';
import type { GameInPlay } from '../hooks/use-game.ts';
import { useKeyGuard } from '../hooks/use-key-guard.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { useKits } from '../hooks/use-kits.ts';
import { LookContext, useLook } from '../hooks/use-look.ts';
import { useOpenPage } from '../hooks/use-open-page.ts';
import { usePlayback } from '../hooks/use-playback.ts';
import { useRecordNotice } from '../hooks/use-record-notice.ts';
import { useShare } from '../hooks/use-share.ts';
import { keyedOptions, listedMenu } from '../keyed.ts';
import { ScreenRouter } from '../screens/router.tsx';
import { armedPrompts } from '../spans/armed.ts';
import { headingOf } from '../spans/heading.ts';
import { findsNotice, noticeFor } from '../spans/notice.ts';
import type { Span } from '../spans/span.ts';
import { featNotice, stakeFacts } from '../spans/stakes.ts';

/** Keys that open or scroll something. Unlike other keys, they do not skip a battle that is being watched. */
const LOOKING = ['?', 'l', 'i', 'b', 'pageUp', 'pageDown'];

/** The width that an ending's frame and labels take, which leaves the rest for the text of each fact. */
const FACT_MARGIN = 13;

const RACE_OPENS = 'A race: a ghost has played this same game. Can you do better?';
const HOW_TO_TAP = 'Tap a move to see it, and again to play it. Tap a monster or status to read it.';
const HOW_TO_CLOSE = 'When you have read the card, tap it to go back to the fight.';
const HOW_TO_READ_BACK = 'To read the whole battle, scroll the log with PgUp and PgDn, or press l.';
const HOW_TO_TAP_LOG = 'To read the whole battle, tap the log.';
const PRACTICE_OVER = 'This was practice, and counts for no record.';

/** Whether the cursor starts on an option. Undefined leaves that to the kind of screen. */
function preselects({ game }: SavedGame): boolean | undefined {
  return game.setup.lesson === undefined ? undefined : true;
}

/** A game that is being played: its screen, and all that a key or a click can do to it. */
export function GameScreen({
  saved,
  inPlay,
  openingNotice,
  origin,
}: {
  readonly saved: SavedGame;
  readonly inPlay: GameInPlay;
  /** A notice that says why a challenge has no ghost. It is shown until the first choice. */
  readonly openingNotice?: string;
  /** Says which masher.config the game was set up from, until the cursor is moved. */
  readonly origin?: string;
}): ReactElement {
  const { host, layout, mouse, navigation, preferences, terminal } = useAppContext();
  const { touch } = terminal.abilities;
  const openPage = useOpenPage();
  const { game, practice } = saved;
  const { view, film, fresh } = inPlay;
  const over = view.screen === 'ending';
  const exits = useExits(saved);
  const feats = useFeatNews(saved, view, fresh);
  const latest = fresh && (featNotice(feats, layout.width - 2) ?? findsNotice(film, layout.width - 2, touch));
  const [readTips] = useState(() => new ReadTips(host.store));
  const tipRead = readTips.covers(view);
  const { question, choose, dismiss } = useConfirmation(game, view, practice, (choice) => {
    inPlay.choose(choice);
    // Between fights, the turn's news takes the tip's row, so that the tip has not been read.
    if (!latest) readTips.add(view);
  });
  const kits = useKits(view);
  const { narrow } = layout;
  const listed = useMemo(() => listedMenu(kits.menu, narrow), [kits.menu, narrow]);
  const decision = useDecision(
    view,
    over ? exits.menu : listed,
    over ? exits.follow : (id) => choose(kits.choiceFor(id)),
    preselects(saved),
  );
  const sharing = useShare(saved);
  const stakes = useMemo(
    () => (over ? stakeFacts(saved, layout.width - FACT_MARGIN) : undefined),
    [over, saved, layout],
  );
  const { menu, cursor } = decision;
  const selected = menu?.options.find(({ id }) => id === cursor);
  const looking = useLook(view, selected);

  // Leaving an automatic battle takes one key whether or not its animation has ended, so the same keys do the same
  // thing at any speed.
  const [watched, setWatched] = useState<Film>();
  const watching = film.automatic && fresh && watched !== film;
  const playback = usePlayback(film, fresh ? 1 : 0, preferences.animation);
  const shot = film.automatic && !watching ? undefined : playback.shot;
  const lingering = shot !== undefined && view.screen !== 'battle';
  const letGo = useKeyGuard(inPlay, { turns: game.count, hidden: lingering, watching, skip: playback.skip });
  function skip(): void {
    if (watching) setWatched(film);
    playback.skip();
  }

  const explanation = useExplanation(view, decision, !question && !lingering);
  const tapped = useSyncExternalStore(mouse.watchArmed, mouse.armed);
  const armed =
    selected !== undefined &&
    tapped?.id === selected.id &&
    !selected.lockedBy &&
    !question &&
    (!explanation.option || tapped.byButton === true);
  const verb = view.screen === 'battle' ? 'play' : 'pick';
  const { coaching, toggle: toggleCoach } = useCoach(saved);
  const advice = useAdvice(game.mode.id, game.known, coaching);
  const forTheRecord = useRecordNotice(saved, fresh);
  // The notice says what earned a single feat, but can only name several.
  const told = feats.length > 1 ? feats.map(earnedLine) : feats.map(() => featMeaning(feats));
  const news = told.map((text): Line => ({ text, tone: 'good' }));

  const keyed = keyedOptions(view.menu).filter(({ lockedBy }) => !lockedBy);
  // Esc closes one thing at a time.
  const canRetreat =
    !question &&
    !looking.look &&
    !explanation.option &&
    (decision.inSubmenu || Boolean(view.uncommitted) || practice);
  useKeys(
    {
      ...Object.fromEntries(keyed.map(({ id, key }) => [key, (): void => choose(id)])),
      ...Object.fromEntries(
        (menu?.options ?? []).flatMap(({ id, shortcut }) =>
          shortcut ? [[shortcut, (): void => decision.pick(id)]] : [],
        ),
      ),
      a: game.canAbandon ? () => choose(ABANDON) : undefined,
      c: over || game.mode.uncoached ? sharing.share : toggleCoach,
      escape: canRetreat ? (decision.inSubmenu ? decision.leaveSubmenu : exits.retreat) : undefined,
    },
    (key) => LOOKING.includes(key) || skip(),
  );

  const [movedIn, setMovedIn] = useState<View>();
  function move(id: string): void {
    if (id !== cursor) dismiss();
    setMovedIn(view);
    decision.move(id);
    // A first tap must show its preview, which a card or an animation would hide.
    if (touch) {
      looking.lookAt(undefined);
      if (!lingering) playback.skip();
    }
  }

  /** Opening a submenu and leaving an ending cost nothing. A prize or a ware is previewed like those beside it. */
  const isFree = (id: string): boolean =>
    over ||
    menu?.options.some(
      (option) => option.id === id && option.submenu && !option.card && option.price === undefined,
    ) === true;

  function notice(): Span | undefined {
    if (question) return { text: ` ${question} `, tone: 'bad', bold: true, inverse: true };
    if (touch && looking.look) return { text: HOW_TO_CLOSE, tone: 'accent' };
    if (watching && !letGo) return { text: touch ? HOW_TO_TAP_LOG : HOW_TO_READ_BACK, tone: 'accent' };
    if (letGo || lingering) return letGo;
    if (sharing.said) return { text: sharing.said, tone: 'accent' };
    if (latest && movedIn !== view) return latest;
    // A lesson's panel or a touch screen's tall rows may have pushed the log out, so a hint is repeated as the notice.
    const mayLackLog = touch || (view.screen === 'battle' && view.teaching !== undefined);
    if (mayLackLog && game.turn.choice === 'hint' && movedIn !== view) return game.log.at(-1);
    if (openingNotice && !fresh && movedIn !== view) return { text: openingNotice, tone: 'magic' };
    if (forTheRecord && movedIn !== view && (!coaching || saved.spoils.length > 0 || saved.dailyGo))
      return { text: forTheRecord, tone: 'warn' };
    if (coaching) {
      const note = advice ? adviceNote(advice, layout.width - 2) : 'Coach: thinking...';
      return { text: narrow ? uprightText(note) : note, tone: 'magic' };
    }
    if (over && practice) return { text: PRACTICE_OVER, tone: 'warn' };
    if (saved.ghost && !fresh && movedIn !== view) return { text: RACE_OPENS, tone: 'magic' };
    if (origin && !fresh && movedIn !== view) return { text: origin };
    if (touch && view.screen === 'battle' && !movedIn) return { text: HOW_TO_TAP, tone: 'accent' };
    return noticeFor(view, menu, selected, tipRead || movedIn === view, touch);
  }

  /** Opens the page that says more about the turn's news. */
  function openNews(): void {
    if (feats.length > 0) navigation.open({ page: 'feats', latest: feats.map(({ id }) => id) });
    else if (film.finds.length > 0)
      openPage(
        'b',
        film.finds.map(({ name }) => name),
      );
    else openPage('l');
  }

  const said = problemNotice(saved.warning ?? exits.problem ?? sharing.problem) ?? notice();
  const shown = shot?.view ?? view;
  const finish = keyed.some(isFinish)
    ? 'Finish would play the last turns for you, and win unhurt.'
    : undefined;
  const heading = headingOf(practice ? 'Practice' : saved.ghost && 'Race', shown, layout);
  return (
    <LookContext value={looking}>
      <Chrome
        heading={heading}
        corner={
          <GameCorner
            view={shown}
            heading={heading}
            setup={cornerText(game.setup, false)}
            explainsSeed={game.setup.lesson === undefined && (game.count === 0 || view.uncommitted || over)}
          />
        }
        notice={said}
        onNotice={touch && latest && said === latest ? openNews : undefined}
        prompts={armed && !explanation.option ? armedPrompts(tapped, selected.label, verb) : undefined}
        keys={
          question
            ? YES_OR_NO
            : watching
              ? watchingKeys(playback.moving)
              : explanation.option
                ? explainingKeys(view)
                : gameKeys(
                    {
                      view,
                      selected,
                      canRetreat,
                      canShare: sharing.share !== undefined,
                      coachable: !over && !game.mode.uncoached,
                    },
                    layout,
                    touch,
                  )
        }
      >
        <MouseArea onClick={skip}>
          <ScreenRouter
            film={film}
            shot={shot}
            log={{ lines: game.log, length: game.log.length, news }}
            menu={menu}
            // An explanation covers some options, so a pick only closes it. A card's button still picks the card.
            controls={{
              cursor,
              armed: armed ? { verb, missed: tapped.missed } : undefined,
              onMove: move,
              isFree,
              onExplain: touch ? explanation.explain : undefined,
              onChoose: explanation.option && !armed ? explanation.close : decision.pick,
            }}
            coaching={coaching}
            advice={advice}
            kits={kits}
            ghost={saved.ghost && footprints(saved.ghost, game.mode, game.known)}
            stakes={stakes}
            watching={watching}
            tip={finish}
            tipRead={tipRead}
          />
        </MouseArea>
        {explanation.option && (
          <ExplanationCard view={view} option={explanation.option} onClose={explanation.close} />
        )}
      </Chrome>
    </LookContext>
  );
}
