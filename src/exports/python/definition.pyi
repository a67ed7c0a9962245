# An export replaces each import from here with the values themselves: see programs.ts.

OPTIONS: dict[str, str]
ANY_ORDER: bool
TOLERANCE: float | None
MAY_LACK_POINT: bool
EXCEPTIONS: dict[int, dict[int, list[str]]]
CHECKER: str
TIME_LIMIT_SECONDS: int
MEMORY_LIMIT_MB: int | None

CASE_SENSITIVE: bool
SPACE_SENSITIVE: bool
ABSOLUTE_TOLERANCE: float | None
RELATIVE_TOLERANCE: float | None

ANSWER: str
LANGUAGE: str
EXPECTED: str

SIGNATURE: str
DRIVER: str
CALL: str
HALVES: dict[str, list[list[float]]]
