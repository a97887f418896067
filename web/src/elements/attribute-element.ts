/** The one conversion from a property to the attribute that it stands for. */

import type { PropertyDeclaration, PropertyValues } from "lit";
import { flagOf } from "../state/attributes.ts";
import { PortableElement } from "./portable-element.ts";

/** Declares a flag, which is true unless it says "false", and undefined when it is not given. */
export const FLAG: PropertyDeclaration = { type: Boolean, converter: flagOf };

/** Declares a property that gives a number back as a number, so that a script can add to it. */
export const NUMERIC: PropertyDeclaration = { type: Number, converter: (text) => text };

/** Declares a property of one of our own views, for which an empty text is a value. */
export const VERBATIM: PropertyDeclaration = { type: String };

/** Frameworks clear a property with any of four values, and pass numbers and lists as they are. */
function converted(value: unknown, { type }: PropertyDeclaration): unknown {
  if (type === Boolean) return flagOf(value);
  if (type === String || value === undefined || value === null) return value;
  if (value === "" || value === false) return null;
  return type === Number && typeof value === "number" ? value : String(value);
}

/** An element whose properties hold what their attributes would, whatever they are set to. */
export abstract class AttributeElement extends PortableElement {
  #isReadingAttribute = false;
  #hasReadAttribute = false;
  /** Lit restores what was set before the upgrade at the first update, over any later value. */
  #setSinceUpgrade = new Set<PropertyKey>();
  #isRestoring = false;

  protected static override getPropertyDescriptor(
    name: PropertyKey,
    key: string | symbol,
    options: PropertyDeclaration,
  ): PropertyDescriptor | undefined {
    // biome-ignore lint/complexity/noThisInStatic: lit needs the subclass that declares the property.
    const plain = super.getPropertyDescriptor(name, key, options);
    if (options.attribute === false) return plain;
    return {
      ...plain,
      set(this: AttributeElement, value: unknown): void {
        if (this.#isRestoring && this.#setSinceUpgrade.has(name)) return;
        if (!this.#isReadingAttribute) this.#setSinceUpgrade.add(name);
        plain?.set?.call(this, this.#isReadingAttribute ? value : converted(value, options));
      },
    };
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    this.#hasReadAttribute = this.#isReadingAttribute = true;
    super.attributeChangedCallback(name, old, value);
    this.#isReadingAttribute = false;
  }

  override connectedCallback(): void {
    // Chromium's XML parser does not report the attributes that it sets.
    if (!this.#hasReadAttribute)
      for (const { name, value } of this.attributes)
        this.attributeChangedCallback(name, null, value);
    super.connectedCallback();
  }

  protected override performUpdate(): void {
    this.#isRestoring = !this.hasUpdated;
    super.performUpdate();
  }

  protected override shouldUpdate(_changed: PropertyValues): boolean {
    this.#isRestoring = false;
    return true;
  }
}
