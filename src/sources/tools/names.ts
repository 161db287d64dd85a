/** The words of a name in any style: `getUserByID`, `get_user_by_id` and `get-user.by id` give the same. */
export function nameWords(name: string): string[] {
  return name
    .replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, ' ')
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
}

/** A description's opening sentence, which says what the tool or parameter is. The rest is usually advice. */
export function openingOf(description: string): string {
  return (
    description
      .slice(0, 400)
      .split(/(?<!\b(?:e\.g|i\.e|etc|vs|U\.S))[.!?。](?:\s|$)|\n\s*(?:\n|[-*:])|\n(?=\p{Lu})/u)[0]
      ?.replace(/\s+/g, ' ')
      .trim() ?? ''
  )
}
