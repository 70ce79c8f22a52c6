interface Props {
  kind: "question" | "answer" | "note";
  texts: string[];
}

/** What the engine says about a puzzle, a paragraph each. */
export function Sentences({ kind, texts }: Props) {
  return (
    <>
      {texts.map((text, at) => (
        <p key={at} class={`sentence-${kind}`}>
          {text}
        </p>
      ))}
    </>
  );
}
