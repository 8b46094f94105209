const BACKSPACE = '\x7f';
/** A phone's keyboard may add a whole word at once. Text longer than this is treated as a paste. */
const LONGEST_WORD = 16;

interface Listener {
  type(keys: string): void;
  paste(text: string): void;
}

/**
 * Passes on what is typed in a text field. A phone opens its keyboard, and offers to paste, only for a real
 * field. Phone keyboards rewrite whole words, so this passes on each change of the field's text instead of
 * each key.
 */
export function relayTyping(field: HTMLInputElement, { type, paste }: Listener): void {
  let before = '';
  field.addEventListener('focus', () => {
    before = field.value;
  });
  field.addEventListener('input', () => {
    const { value } = field;
    let same = 0;
    while (same < before.length && before[same] === value[same]) same++;
    const [erased, added] = [before.length - same, value.slice(same)];
    before = value;
    type(BACKSPACE.repeat(erased));
    if (added.length > LONGEST_WORD) paste(added);
    else type(added);
  });
  field.addEventListener('keydown', ({ key }) => {
    if (key === 'Backspace' && field.value === '') type(BACKSPACE);
    if (key !== 'Enter') return;
    field.blur();
    type('\r');
  });
}
