/**
 * Problems times count. A bank is built in memory, and this keeps the heaviest under 4 MB. It stands alone so that the
 * playground can import it.
 */
export const MAX_BANK_TESTS = 600;
