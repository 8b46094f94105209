import { EventEmitter } from 'node:events';
import chalk from 'chalk';
import { Box, Newline, render, renderToString, Spacer, Static, Text, Transform } from 'ink';
import SelectInput from 'ink-select-input';

const PROSE = 'one two three extraordinarily long';
const STYLES = ['bold', 'dimColor', 'italic', 'underline', 'strikethrough', 'inverse'];
const COLOURS = ['red', 'blueBright', 'ansi256(4)', '#010409', 'rgb(200, 0, 7)'];
export const WRAPS = [
  'wrap',
  'end',
  'middle',
  'truncate',
  'truncate-end',
  'truncate-start',
  'truncate-middle',
];

const narrow = (text) => <Box width={9}>{text}</Box>;

/** A style between plain letters and over a colour, which shows whether it ends and whether it disturbs the colour. */
const styled = (props) => (
  <Text>
    a
    <Text color="green">
      b<Text {...props}>c d</Text>e
    </Text>
    f
  </Text>
);

/** Uses of Ink that the game's own screens may not make, by name. */
export const SAMPLES = {
  'a plain Text': narrow(<Text>{PROSE}</Text>),
  'a style that wraps': narrow(
    <Text>
      so <Text underline>{PROSE}</Text> it is
    </Text>,
  ),
  ...Object.fromEntries(WRAPS.map((wrap) => [`wrap ${wrap}`, narrow(<Text wrap={wrap}>{PROSE}</Text>)])),
  ...Object.fromEntries(STYLES.map((style) => [style, styled({ [style]: true })])),
  'every style at once': styled(Object.fromEntries(STYLES.map((style) => [style, true]))),
  ...Object.fromEntries(COLOURS.map((color) => [`color ${color}`, styled({ color })])),
  ...Object.fromEntries(COLOURS.map((color) => [`background ${color}`, styled({ backgroundColor: color })])),
  "Chalk's other styles": (
    <Transform transform={(line) => `${chalk.overline(line)} ${chalk.hidden(line)} ${line}`}>
      <Text>a b</Text>
    </Transform>
  ),
  'a border and a background': (
    <Box width={12} borderStyle="round" borderColor="#ff8800" borderDimColor backgroundColor="blue">
      <Text>{PROSE}</Text>
    </Box>
  ),
  'Newline and Spacer': (
    <Box width={12}>
      <Text>
        a<Newline />b
      </Text>
      <Spacer />
      <Text>c</Text>
    </Box>
  ),
  Static: (
    <>
      <Static items={['a', 'b']}>{(item) => <Text key={item}>{item}</Text>}</Static>
      <Text>c</Text>
    </>
  ),
  "ink-select-input's own look": <SelectInput items={['a', 'b'].map((label) => ({ label, value: label }))} />,
};

export function sampleFrames(): Record<string, string> {
  const { level } = chalk;
  chalk.level = 3;
  const frames = Object.entries(SAMPLES).map(([name, tree]) => [name, renderToString(tree)]);
  chalk.level = level;
  return Object.fromEntries(frames);
}

/** What Ink first writes of a labelled text when it is rendered with these options, or the error that it throws. */
export function outputWith(options): string {
  const written = [];
  const stream = () =>
    Object.assign(new EventEmitter(), { columns: 80, rows: 24, write: (text) => written.push(text) });
  const streams = { stdin: stream(), stdout: stream(), stderr: stream() };
  const tree = <Text aria-label="spoken">seen</Text>;
  try {
    render(tree, { ...streams, debug: true, patchConsole: false, ...options }).unmount();
    return written[0];
  } catch (error) {
    return error.message;
  }
}
