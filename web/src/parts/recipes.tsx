// The choices that Play and Create both offer for new puzzles.

import { useEffect } from "preact/hooks";
import type { Range } from "../engine/protocol";
import { useJob } from "../engine/useJob";
import { Select, type Choice } from "./fields";
import { capitalised, levelNames } from "./words";

export const usualTheme = "animals";
/** Only short words make sums that a young child can do. */
export const easiestTheme = "short";

interface Props {
  value: string;
  onChange: (value: string) => void;
}

export function ThemeSelect(props: Props) {
  const themes = useJob("options");
  useEffect(() => themes.run({}), []);
  const names = themes.reply?.generate.theme.choices ?? [props.value];
  return (
    <Select label="Theme" choices={names.map((name) => [name, capitalised(name)])} {...props} />
  );
}

/** Its value is a level, or empty for any. */
export function LevelSelect(props: Props) {
  const levels = levelNames.map((name, at): Choice => [String(at + 1), name]);
  return <Select label="Difficulty" choices={[["", "Any"], ...levels]} {...props} />;
}

export function levelRange(level: string): Range | undefined {
  return level ? [Number(level), Number(level)] : undefined;
}
