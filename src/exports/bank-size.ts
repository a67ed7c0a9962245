/** These stand alone so that the playground can import them. */

/** Problems times count. A bank is built in memory, and this keeps the heaviest under 4 MB. */
export const MAX_BANK_TESTS = 600;
/** PHP's default, which many Moodle sites keep. */
export const MOODLE_UPLOAD_BYTES = 2 * 2 ** 20;
