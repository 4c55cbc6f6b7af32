export const LANGUAGES = ['en', 'ru'] as const;

export type Language = (typeof LANGUAGES)[number];

export type InBothLanguages<Value> = Readonly<Record<Language, Value>>;

/** A clause for each of a game's refusals, to follow a colon: "the hold is full". */
export type RefusalTexts<Reason extends string = string> = InBothLanguages<Readonly<Record<Reason, string>>>;
