/** An item that the rules guarantee, so its absence is a bug worth a loud failure. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index < 0 ? items.length + index : index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}
