export type Child = Node | string | false | null | undefined | Child[]

type Tags = HTMLElementTagNameMap

/** An element, named as `tag.class.class`. A string among its children is only ever text. */
export function h<Tag extends keyof Tags>(
  name: Tag | `${Tag}.${string}`,
  properties: Partial<Tags[Tag]> = {},
  ...children: Child[]
): Tags[Tag] {
  const [tag, ...classes] = name.split('.')
  const element = Object.assign(document.createElement(tag as Tag), properties)
  element.classList.add(...classes.filter(Boolean))
  fill(element, ...children)
  return element
}

export function fill(element: Element, ...children: Child[]): void {
  const flat = (child: Child): (Node | string)[] => (Array.isArray(child) ? child.flatMap(flat) : child ? [child] : [])
  element.replaceChildren(...flat(children))
}

/** One of the parts of index.html. */
export function part(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement
}

export function button(classes: string, label: Child, press: () => unknown, cap?: string): HTMLButtonElement {
  return h<'button'>(
    `button.${classes}`,
    {type: 'button', onclick: () => void press()},
    label,
    cap && h('kbd', {ariaHidden: 'true'}, cap),
  )
}
