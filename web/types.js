// What the server sends; gen/preview/survey.c and anatomy.c write it. Lengths are in millimetres.

/** @typedef {[x: number, y: number, width: number, height: number]} Rect */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {[number, number, number, number, number, number]} Matrix As in SVG. */
/** @typedef {"note" | "flaw" | "warning" | "error"} Severity */

/**
 * @typedef {object} Part
 * @property {string} key Names it from one save to the next.
 * @property {string | null} file
 * @property {string} name
 * @property {string} kind
 * @property {"cards" | "single" | "pages"} role
 * @property {number} width
 * @property {number} height
 * @property {number} bleed
 * @property {number} safe
 * @property {boolean} isCut
 * @property {boolean} isOptional
 * @property {boolean} isFigure Its kit's rulebook prints it.
 * @property {number} firstOrder What messages call its first card, or -1.
 * @property {[name: string | null, copies: number, hasBack: number, rowHash: number][]} pieces
 */

/**
 * @typedef {object} Section
 * @property {string | null} title
 * @property {string[]} parts Their keys.
 * @property {number} width
 * @property {number} height
 * @property {number} sheets
 * @property {number} columns Of tiles, or 0.
 * @property {boolean} isTurned Its tiles lie on their side.
 * @property {string | null} advice
 * @property {[page: number, sheet: number, side: number][]} pages
 */

/**
 * @typedef {object} Sheets
 * @property {Section[]} sections
 * @property {number} sheets
 * @property {number} pages
 * @property {boolean} isTwoSided
 * @property {boolean} hasGuide
 * @property {Record<SheetFlag, string>} flags
 */

/**
 * @typedef {object} Message
 * @property {Severity} severity
 * @property {string} code
 * @property {string | null} file
 * @property {number} line
 * @property {string} text
 * @property {[before: string, fromCause: string] | null} excerpt
 * @property {string | null} hint
 * @property {number[]} cards Their orders.
 */

/** @typedef {"paper" | "sides" | "pages"} SheetFlag */
/** @typedef {Partial<Record<SheetFlag | "lang" | "ink", string>> & {"left-out"?: string[]}} Choices */

/**
 * @typedef {object} News
 * @property {number} version
 * @property {number} generation Rises whenever a picture may have changed.
 * @property {boolean} isStale The files have errors, and all but the messages is from before.
 * @property {boolean} isChecking More messages may come.
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {string} title
 * @property {Part[]} parts
 * @property {Choices} choices
 * @property {Record<SheetFlag | "lang" | "translated", string[]>} offered
 * @property {{file: string, command: string, language: string, savesInk: boolean, hasOnly: boolean}} print
 * @property {Sheets | null} sheets Of all parts.
 * @property {Sheets | null} chosenSheets Where less is to be printed.
 * @property {{list: Message[], total: number}} messages
 */

/** @typedef {{area: Rect, whole: Rect, isFaulty: boolean, generation: number}} PictureFacts */
/** @typedef {{file: string | null, line: number, text: string, isBundled: boolean}} Source */

/**
 * @typedef {object} FaceElement
 * @property {string} kind
 * @property {string | null} id
 * @property {string} label
 * @property {boolean} isGroup
 * @property {number} group The element round it, or -1.
 * @property {Source} source
 * @property {Source | null} override
 * @property {boolean[]} can Whether its x, y, width and height can change.
 * @property {string} [why] One of them cannot.
 * @property {string} [overrideIn] The file that a change goes to, as an override.
 * @property {boolean} [isShared] An alias takes its numbers.
 */

/**
 * @typedef {object} Spot One repetition of an element.
 * @property {number} element
 * @property {Rect} box In the coordinates that its numbers count in.
 * @property {number} rotate Degrees about the centre of that.
 * @property {Matrix} matrix From there to the face.
 * @property {boolean} isCentered Its numbers give its centre.
 * @property {Rect | null} ink On the face.
 */

/**
 * @typedef {object} Face
 * @property {string} seal An edit shows it, to prove which files its user saw.
 * @property {FaceElement[]} elements
 * @property {Spot[]} spots In the order of painting.
 * @property {{file: string | null, number: number, unit: string, cells: [string, string][]} | null} row
 */

export {};
