import type { Recipe } from "../engine/protocol";

/** The week starts easy on Monday, and the weekend has long working. */
const byWeekday: Partial<Recipe>[] = [
  { keyword: "PATHFINDER", form: "long-division", difficulty: [2, 4] },
  { theme: "short", difficulty: [2, 2] },
  { letters: [4, 5], symbols: "shapes", difficulty: [2, 2] },
  { theme: "animals", difficulty: [3, 3] },
  { form: "grid", difficulty: [2, 3] },
  { theme: "food", difficulty: [4, 4] },
  { skeleton: true, difficulty: [3, 3] },
];

/** The date is the seed, so everyone gets the same puzzle on the same day of their own calendar. */
export function recipeOfTheDay(day: Date): Recipe {
  const seed = day.getFullYear() * 10_000 + (day.getMonth() + 1) * 100 + day.getDate();
  return { ...byWeekday[day.getDay()], seed, limit: 1 };
}
