/**
 * The item at an index that must exist, so a missing item is a bug and throws. A negative index counts from
 * the end.
 */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index < 0 ? items.length + index : index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}
