import { expect, test } from 'vitest';
import { withVariants } from '../../source/engine/facts/menu.ts';
import { charms, moves, potions, relics, statuses } from '../../source/modes/campaign/content/catalog.ts';
import { campaign } from '../../source/modes/campaign/index.ts';
import { explanationRows } from '../../source/ui/components/explanation-card.tsx';
import { layOut, SMALLEST } from '../../source/ui/layout.ts';
import { atScene, changed, setOut } from '../modes/campaign/runs.ts';
import { mount } from '../support/app.tsx';
import { newGame, setupOf } from '../support/games.ts';
import { stage } from './stage.ts';

const TAB = '\t';
const sceneOf = (scene, stock, hero) =>
  campaign.view(changed(setOut(hero), { stage: { kind: 'scene', scene, stock } }).known);
const GIFT = sceneOf('gift', ['kiai', 'war-horn', 'hourglass']);
const textOf = ({ frame }) => frame.replace(/[│\s]+/g, ' ');

test('a selected card explains its first terms at once, and the footer offers the rest', () => {
  const app = stage(GIFT);
  expect(app.frame).toContain('Tab explain');
  expect(app.frame).toContain('Exposed:');
  expect(app.press('j').frame).toContain(`Might: ${statuses.get('might').text}`);
  expect(app.frame).not.toContain('Exposed:');
  expect(app.frame).toMatch(/Press Tab to explain .*Cooldown/);
});

test.each([
  ['Tab', TAB],
  ['Esc', 'escape'],
])('Tab explains every term, follows the cursor, and closes on %s', (_, close) => {
  const app = stage(GIFT).press('j', TAB);
  for (const { name, text } of GIFT.menu.options[0].terms) expect(textOf(app)).toContain(`${name}: ${text}`);
  expect(app.press('j').frame).toContain('╭─ War Horn ');
  expect(app.press(close).frame).not.toContain('╭─ War Horn ');
});

test("Tab explains the screen's words if nothing is selected, and a click on its card picks nothing that the card covers", () => {
  const app = stage(GIFT);
  expect(app.press(TAB).frame).toMatch(/The words on this screen.*Might:.*Exposed:.*Relic:/s);
  expect(app.mouse('click', 'Cooldown:').frame).not.toContain('Tab close');
  expect(app.game.count).toBe(0);
});

test("Tab explains a room on the map, and the boss's law", () => {
  const view = campaign.view(changed(setOut(), { trail: [] }).known);
  const text = textOf(stage(view).mouse('move', 'Hoard (').press(TAB));
  expect(text).toContain(view.goal.warning);
  expect(text).toContain('Relic: ');
  expect(text).toContain('Tab close');
});

test('on character select, e explains the kit that is on show', () => {
  const app = mount({ setup: setupOf('campaign') });
  expect(app.frame).toContain('e explain');
  expect(app.press('e').frame).not.toContain('Quick:');
  expect(app.press(TAB).frame).toContain('Quick:');
});

test("the classics' screens offer no explanation", () =>
  expect(mount({ setup: setupOf('adventure') }).frame).not.toContain('explain'));

test('an upgrade shows the move before and after', () => {
  const app = stage(campaign.view(atScene(setOut({ moves: ['smite', 'sidestep'] }), 'camp').known));
  expect(textOf(app.press('3jj'))).toMatch(/Before: Pull .* cooldown 2\. After: Pull .* cooldown 1\./);
});

test('a charm that would replace another says so, and gives the rule that would be lost', () => {
  const app = stage(sceneOf('gift', ['lucky'], { charms: { attack: 'sturdy' } })).press('1j');
  expect(app.frame).toContain('Lucky replaces its charm, Sturdy');
  expect(app.frame).toContain(charms.get('sturdy').text);
});

test("the question that a shop's charm asks gives its price", () => {
  const view = sceneOf('shop', ['lucky'], { gold: 500 });
  const index = view.menu.options.findIndex(({ label }) => label === 'Lucky');
  const { price } = view.menu.options[index];
  expect(stage(view).press(`${index + 1}`).frame).toContain(`Lucky costs ${price} gold. Which move`);
});

test("at 80x24, Tab's card has room for every term of every prize and kit", () => {
  const prizes = [moves, charms, relics, potions].flatMap(({ ids }) => ids);
  const views = [sceneOf('gift', prizes), newGame(setupOf('campaign')).view];
  const cut = views.flatMap((view) =>
    withVariants(view.menu).filter((option) => {
      const rows = explanationRows(view, option, layOut(SMALLEST, true));
      return !option.terms.every(({ name }) => rows.some(([first]) => first?.text === `${name}:`));
    }),
  );
  expect(cut.map(({ label }) => label)).toEqual([]);
});
