import { Argument, Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { fits } from '../config/setup.ts';
import { at } from '../engine/lists.ts';
import { Refusal } from '../engine/refusal.ts';
import { type ModeId, RUN_MODE_IDS, type RunModeId } from '../game-setup.ts';
import { holdsCode } from '../share/envelope.ts';
import { printable, quote } from '../text/outside.ts';
import /* defer */ * as challengeCommand from './challenge.ts';
import /* defer */ * as compendiumCommand from './compendium.ts';
import /* defer */ * as featsCommand from './feats.ts';
import /* defer */ * as historyCommand from './history.ts';
import /* defer */ * as lookBack from './look-back.ts';
import /* defer */ * as oddsCommand from './odds.ts';
import { OPTIONS } from './options.ts';
import { gameNamedBy } from './pasted-code.ts';
import { openTitle, playMode, resume } from './play.ts';
import type { Flags, Installation, Request } from './request.ts';
import /* defer */ * as settingsCommand from './settings.ts';
import /* defer */ * as shareCommand from './share.ts';
import /* defer */ * as simulateCommand from './simulate.ts';
import /* defer */ * as transfer from './transfer.ts';
import { PAGE_FILE, web } from './web.ts';
import { leaveLostFolder } from './working-folder.ts';

type FlagName = keyof Flags;

const GAME: readonly FlagName[] = [
  'seed',
  'monsters',
  'config',
  'dice',
  'hero',
  'kit',
  'twist',
  'difficulty',
  'daily',
];
/** The display options. Every command takes them, so that they can live in a shell alias. */
const DISPLAY: readonly FlagName[] = ['plain', 'brief', 'ascii', 'animation', 'mouse'];
const PLAY: readonly FlagName[] = ['coach', ...DISPLAY];

const MODE_SUMMARIES: Record<RunModeId, string> = {
  campaign: 'play the roguelite campaign',
  masher: 'play Monster Masher, the classic',
  adventure: 'play The Adventure, the classic',
};

const EXAMPLES = `
Examples:
  monster-masher                                open the title screen
  monster-masher campaign --daily               today's run, the same for everyone
  monster-masher masher --seed 42 --monsters 3  a game that can be played again
  monster-masher adventure --plain --dice mars --seed 42
                                                a transcript to check a MIPS solution by
  monster-masher simulate campaign --bot reader --games 1000
  monster-masher odds adventure                 the exact chance of each hero and path`;

function addOption(command: Command, name: FlagName, hidden: boolean): void {
  for (const option of OPTIONS[name]()) command.addOption(option.hideHelp(hidden));
}

export function buildProgram(installation: Installation): Command {
  const program = new Command('monster-masher')
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .helpCommand(false)
    .configureOutput({
      outputError: (text, write) => write(`${printable(text.trim().replace('\n(Did', ' (Did'))}\n`),
    })
    .exitOverride()
    .addHelpText('after', EXAMPLES);

  const taken = new Map<Command, readonly FlagName[]>();
  const takes = (command: Command, name: string): boolean =>
    taken.get(command)?.some((own) => own === name) ?? false;

  /** The mode that a command plays. The options that do not fit the mode are left out of the command's help. */
  const modeOf = new Map<Command, ModeId | undefined>();

  function accept(command: Command, names: readonly FlagName[], mode?: ModeId): Command {
    taken.set(command, names);
    modeOf.set(command, mode);
    return command;
  }

  /**
   * Gives a command its options. Making them takes time, so only the command that is run gets them. A command
   * parses the options of other commands too, so that `request` can refuse them with a reason.
   */
  function withOptions(command: Command): Command {
    const [names, mode] = [taken.get(command), modeOf.get(command)];
    if (!names) return command;
    for (const name of names) addOption(command, name, mode !== undefined && !fits(mode, name));
    for (const name of Object.keys(OPTIONS) as FlagName[])
      if (!takes(command, name)) addOption(command, name, true);
    return command;
  }
  program.hook('preSubcommand', (_, command) => void withOptions(command));
  // The list of commands says which of them have options.
  program.on('beforeHelp', () => program.commands.forEach(withOptions));

  function unknownCommand(name: string): Refusal {
    const known = program.commands.map((command) => command.name()).join(', ');
    return new Refusal(`unknown command ${quote(name)}, expected one of: ${known}`);
  }

  /** Gathers and checks a command's options, whether they stand before the command's name or after it. */
  function request(command: Command, file?: string): Request {
    const flags: Flags = { ...program.opts(), ...command.opts() };
    const stray = Object.keys(flags).find((name) => !takes(command, name));
    if (stray) {
      const owners = program.commands.filter((other) => takes(other, stray)).map((other) => other.name());
      const subject = command === program ? 'the title screen' : command.name();
      throw new Refusal(`--${stray} is not an option of ${subject}, only of: ${owners.join(', ')}`);
    }
    if (flags.daily && flags.seed)
      throw new Refusal("--daily cannot be used with --seed: the date is the daily run's seed");
    leaveLostFolder([file, flags.config, process.env.MONSTER_MASHER_HOME]);
    return { flags, installation };
  }

  function add(usage: string, summary: string, names: readonly FlagName[], mode?: ModeId): Command {
    return accept(program.command(usage).description(summary), names, mode);
  }

  for (const mode of RUN_MODE_IDS) {
    add(mode, MODE_SUMMARIES[mode], [...GAME, 'json', ...PLAY], mode).action((_: unknown, command: Command) =>
      playMode(mode, request(command)),
    );
  }
  add(
    'puzzle',
    'solve a fight with no luck, or take a lesson',
    [...GAME, 'turns', 'lesson', 'json', ...PLAY.filter((name) => name !== 'coach')],
    'puzzle',
  ).action((_: unknown, command: Command) => playMode('puzzle', request(command)));
  add('continue [id]', 'go on with an unfinished game (default: pick one)', ['json', ...PLAY]).action(
    (id: string | undefined, _: unknown, command: Command) => resume(id, request(command)),
  );
  add('history', 'list your games and records', ['json', ...DISPLAY]).action((_: unknown, command: Command) =>
    historyCommand.history(request(command)),
  );
  add('feats', 'list the feats, and your best levels', ['json', ...DISPLAY]).action(
    (_: unknown, command: Command) => featsCommand.feats(request(command)),
  );
  add('share [id]', 'print a game as a code to send (default: the latest finished)', DISPLAY).action(
    (game: string | undefined, _: unknown, command: Command) => shareCommand.share(game, request(command)),
  );
  add('challenge <code|id|file...>', "race a friend's run, or one of your own", ['json', ...PLAY]).action(
    (words: string[], _: unknown, command: Command) => challengeCommand.challenge(words, request(command)),
  );
  // These three commands take excess arguments because a shell splits a wrapped code into several.
  add('replay [id|file|code]', 'watch a game (default: the latest)', ['from', ...DISPLAY])
    .allowExcessArguments()
    .action((_first: unknown, _: unknown, command: Command) =>
      lookBack.replay(gameNamedBy(command.args), request(command)),
    );
  add('review [id|file|code]', 'see where a game was won or lost (default: the latest)', ['json', ...DISPLAY])
    .allowExcessArguments()
    .action((_first: unknown, _: unknown, command: Command) =>
      lookBack.review(gameNamedBy(command.args), request(command)),
    );
  add('practice <id|file|code> <turn>', 'try a game again from a turn (sets no record)', PLAY)
    .allowExcessArguments()
    .action((first: string, _second: unknown, _: unknown, command: Command) => {
      const game = gameNamedBy(command.args.slice(0, -1)) ?? first;
      return lookBack.practise(game, at(command.args, -1), request(command));
    });
  add('odds', "work out a classic's exact chance of winning", [
    'seed',
    'monsters',
    'config',
    'dice',
    'json',
    ...DISPLAY,
  ])
    .addArgument(new Argument('<mode>', 'the classic to solve').choices(['masher', 'adventure']))
    .action((mode: 'masher' | 'adventure', _: unknown, command: Command) =>
      oddsCommand.odds(mode, request(command)),
    );
  add('simulate', 'let a bot play many games', [
    'bot',
    'games',
    'seed',
    'hero',
    'kit',
    'twist',
    'difficulty',
    'monsters',
    'config',
    'workers',
    'json',
    ...DISPLAY,
  ])
    .addArgument(new Argument('<mode>', 'the game to play').choices(RUN_MODE_IDS))
    .action((mode: RunModeId, _: unknown, command: Command) =>
      simulateCommand.simulate(mode, request(command)),
    );
  add('compendium [name...]', "look up the campaign's moves, relics, monsters and more", [
    'json',
    ...DISPLAY,
  ]).action((words: string[], _: unknown, command: Command) =>
    compendiumCommand.compendium(words, request(command)),
  );
  add('settings [name] [value]', 'show the settings, or change one', DISPLAY).action(
    (name: string | undefined, value: string | undefined, _: unknown, command: Command) =>
      settingsCommand.settings(name, value, request(command)),
  );
  for (const [name, summary, run] of [
    ['export', 'write all games and settings to one file', (file: string) => transfer.exportSaves(file)],
    ['import', 'merge in a file that was exported', (file: string) => transfer.importSaves(file)],
  ] as const) {
    add(`${name} <file>`, summary, DISPLAY).action((file: string, _: unknown, command: Command) => {
      request(command, file);
      return run(file);
    });
  }
  add('web', 'write the game as one web page', ['out', ...DISPLAY]).action((flags: Flags, command: Command) =>
    web(request(command, flags.out ?? PAGE_FILE)),
  );

  // Commander's own help command would answer an unknown name with the whole help, and no word of why.
  program
    .command('help [command]')
    .description('display help for command')
    .allowUnknownOption()
    .allowExcessArguments()
    .action((name: string | undefined) => {
      if (name === undefined || name.startsWith('-')) return program.outputHelp();
      const command = program.commands.find((candidate) => candidate.name() === name);
      if (!command) throw unknownCommand(name);
      return withOptions(command).outputHelp();
    });

  return withOptions(accept(program, [...GAME, ...PLAY]))
    .allowExcessArguments()
    .action(() => {
      const [unknown] = program.args;
      if (holdsCode(program.args.join(' ')))
        throw new Refusal('a code needs a command before it: "challenge" races it, and "replay" shows it');
      if (unknown !== undefined) throw unknownCommand(unknown);
      return openTitle(request(program));
    });
}
