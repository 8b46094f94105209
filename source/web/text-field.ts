const BACKSPACE = '\x7f';
/** A keyboard may add a whole word at once. More than that was pasted. */
const LONGEST_WORD = 16;

interface Listener {
  type(keys: string): void;
  paste(text: string): void;
}

/**
 * Makes a field pass on what is typed in it. A phone raises its keyboard, and offers to paste, only for a
 * real one. Its keyboards rewrite whole words, so it is the change that is passed on, and not the keys.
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
