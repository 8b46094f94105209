/** The width that a `<Text>` has for its text. Ink also asks Yoga for padding and borders, which a `<Text>` never has. */
export default function getMaxWidth(yogaNode: { getComputedWidth(): number }): number {
  return yogaNode.getComputedWidth();
}
