import { SGR } from '../cells.ts';

export default function stringWidth(text: string): number {
  return text.replace(SGR, '').length;
}
