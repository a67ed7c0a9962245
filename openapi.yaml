# Made by `npm run openapi`. Do not edit.

openapi: 3.1.0
info:
  title: answerkey
  version: 0.3.0
  description: >-
    The right output for your input to a programming exercise.


    Send an input as JSON or as judge text, in a body of at most 8 MiB. Errors are RFC 9457 problem details that name
    the place and the cause. An unknown or repeated query option is an error.
servers:
  - url: /
    description: The server that serves this document.
security:
  - apiKey: []
  - {}
tags:
  - name: service
    description: The service as a whole.
  - name: bishops
    description: Threatening bishops. List every pair of bishops that share a diagonal with no bishop between them, in both
      directions.
  - name: knight
    description: Knight moves. List the squares of an 8×8 board that a knight reaches in one move, or say that it is off the board.
  - name: is-valley
    description: Is it a valley? Say whether a given cell of a matrix is strictly smaller than each of its neighbours.
  - name: valleys
    description: All the valleys. List the cells of a matrix that are strictly smaller than each of their neighbours.
  - name: isbn
    description: ISBN number. Verify the check character of an ISBN-10, and correct it if it is wrong.
  - name: seat
    description: Classroom aisles. Place K aisles between rows and L between columns so that they separate the most chatting pairs.
  - name: ball
    description: Passing the ball. Count the sequences of m passes between neighbours in a ring of n that bring the ball
      back to its start.
  - name: drawing
    description: Drawing cubes. Draw a grid of cube stacks in characters, with nearer, higher and further-right cubes hiding
      the others.
  - name: word
    description: Lucky word. Say whether the count of a word's most frequent letter minus that of its least frequent one is prime.
  - name: matches
    description: Matchstick equations. Count the equations A+B=C that can be laid out with exactly n matchsticks.
  - name: message
    description: Passing notes. Find the best total of two routes between opposite corners of a grid that share no other cell.
  - name: twostack
    description: Two-stack sorting. Find the lexicographically smallest sequence of pushes and pops that sorts a permutation
      with two stacks.
paths:
  /v1/problems:
    get:
      operationId: listProblems
      tags: [service]
      summary: List the problems
      security: []
      parameters:
        - {$ref: "#/components/parameters/lang"}
      responses:
        "200":
          description: Every problem.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ProblemList"}
              example:
                problems:
                  - id: bishops
                    title: Threatening bishops
                    summary: List every pair of bishops that share a diagonal with no bishop between them, in both directions.
                    source: Jutge.org P67340
                    links:
                      self: /v1/problems/bishops
                      solve: /v1/problems/bishops/solve
                      check: /v1/problems/bishops/check
                      grade: /v1/problems/bishops/grade
                      tests: /v1/problems/bishops/tests
                      inputs: /v1/problems/bishops/inputs
                      shrink: /v1/problems/bishops/shrink
                      statement: /v1/problems/bishops/statement
                      exports: /v1/problems/bishops/exports
                      testsZip: /v1/problems/bishops/exports/tests.zip
                      icpcZip: /v1/problems/bishops/exports/icpc.zip
                      hydroZip: /v1/problems/bishops/exports/hydro.zip
                      coderunnerXml: /v1/problems/bishops/exports/coderunner.xml
                  - id: knight
                    title: Knight moves
                    summary: List the squares of an 8×8 board that a knight reaches in one move, or say that it is off the board.
                    source: '"Caballo de ajedrez", an exercise of Universidad Técnica Federico Santa María'
                    links:
                      self: /v1/problems/knight
                      solve: /v1/problems/knight/solve
                      check: /v1/problems/knight/check
                      grade: /v1/problems/knight/grade
                      tests: /v1/problems/knight/tests
                      inputs: /v1/problems/knight/inputs
                      shrink: /v1/problems/knight/shrink
                      statement: /v1/problems/knight/statement
                      exports: /v1/problems/knight/exports
                      testsZip: /v1/problems/knight/exports/tests.zip
                      icpcZip: /v1/problems/knight/exports/icpc.zip
                      hydroZip: /v1/problems/knight/exports/hydro.zip
                      coderunnerXml: /v1/problems/knight/exports/coderunner.xml
                  - id: is-valley
                    title: Is it a valley?
                    summary: Say whether a given cell of a matrix is strictly smaller than each of its neighbours.
                    source: A traditional exercise of Spanish programming textbooks
                    links:
                      self: /v1/problems/is-valley
                      solve: /v1/problems/is-valley/solve
                      check: /v1/problems/is-valley/check
                      grade: /v1/problems/is-valley/grade
                      tests: /v1/problems/is-valley/tests
                      inputs: /v1/problems/is-valley/inputs
                      shrink: /v1/problems/is-valley/shrink
                      statement: /v1/problems/is-valley/statement
                      exports: /v1/problems/is-valley/exports
                      testsZip: /v1/problems/is-valley/exports/tests.zip
                      icpcZip: /v1/problems/is-valley/exports/icpc.zip
                      hydroZip: /v1/problems/is-valley/exports/hydro.zip
                      coderunnerXml: /v1/problems/is-valley/exports/coderunner.xml
                  - id: valleys
                    title: All the valleys
                    summary: List the cells of a matrix that are strictly smaller than each of their neighbours.
                    source: A traditional exercise of Spanish programming textbooks
                    links:
                      self: /v1/problems/valleys
                      solve: /v1/problems/valleys/solve
                      check: /v1/problems/valleys/check
                      grade: /v1/problems/valleys/grade
                      tests: /v1/problems/valleys/tests
                      inputs: /v1/problems/valleys/inputs
                      shrink: /v1/problems/valleys/shrink
                      statement: /v1/problems/valleys/statement
                      exports: /v1/problems/valleys/exports
                      testsZip: /v1/problems/valleys/exports/tests.zip
                      icpcZip: /v1/problems/valleys/exports/icpc.zip
                      hydroZip: /v1/problems/valleys/exports/hydro.zip
                      coderunnerXml: /v1/problems/valleys/exports/coderunner.xml
                  - id: isbn
                    title: ISBN number
                    summary: Verify the check character of an ISBN-10, and correct it if it is wrong.
                    source: NOIP 2008, junior division, problem 1
                    links:
                      self: /v1/problems/isbn
                      solve: /v1/problems/isbn/solve
                      check: /v1/problems/isbn/check
                      grade: /v1/problems/isbn/grade
                      tests: /v1/problems/isbn/tests
                      inputs: /v1/problems/isbn/inputs
                      shrink: /v1/problems/isbn/shrink
                      statement: /v1/problems/isbn/statement
                      exports: /v1/problems/isbn/exports
                      testsZip: /v1/problems/isbn/exports/tests.zip
                      icpcZip: /v1/problems/isbn/exports/icpc.zip
                      hydroZip: /v1/problems/isbn/exports/hydro.zip
                      coderunnerXml: /v1/problems/isbn/exports/coderunner.xml
                  - id: seat
                    title: Classroom aisles
                    summary: Place K aisles between rows and L between columns so that they separate the most chatting pairs.
                    source: NOIP 2008, junior division, problem 2
                    links:
                      self: /v1/problems/seat
                      solve: /v1/problems/seat/solve
                      check: /v1/problems/seat/check
                      grade: /v1/problems/seat/grade
                      tests: /v1/problems/seat/tests
                      inputs: /v1/problems/seat/inputs
                      shrink: /v1/problems/seat/shrink
                      statement: /v1/problems/seat/statement
                      exports: /v1/problems/seat/exports
                      testsZip: /v1/problems/seat/exports/tests.zip
                      icpcZip: /v1/problems/seat/exports/icpc.zip
                      hydroZip: /v1/problems/seat/exports/hydro.zip
                      coderunnerXml: /v1/problems/seat/exports/coderunner.xml
                  - id: ball
                    title: Passing the ball
                    summary: Count the sequences of m passes between neighbours in a ring of n that bring the ball back to its start.
                    source: NOIP 2008, junior division, problem 3
                    links:
                      self: /v1/problems/ball
                      solve: /v1/problems/ball/solve
                      check: /v1/problems/ball/check
                      grade: /v1/problems/ball/grade
                      tests: /v1/problems/ball/tests
                      inputs: /v1/problems/ball/inputs
                      shrink: /v1/problems/ball/shrink
                      statement: /v1/problems/ball/statement
                      exports: /v1/problems/ball/exports
                      testsZip: /v1/problems/ball/exports/tests.zip
                      icpcZip: /v1/problems/ball/exports/icpc.zip
                      hydroZip: /v1/problems/ball/exports/hydro.zip
                      coderunnerXml: /v1/problems/ball/exports/coderunner.xml
                  - id: drawing
                    title: Drawing cubes
                    summary: Draw a grid of cube stacks in characters, with nearer, higher and further-right cubes hiding the others.
                    source: NOIP 2008, junior division, problem 4
                    links:
                      self: /v1/problems/drawing
                      solve: /v1/problems/drawing/solve
                      check: /v1/problems/drawing/check
                      grade: /v1/problems/drawing/grade
                      tests: /v1/problems/drawing/tests
                      inputs: /v1/problems/drawing/inputs
                      shrink: /v1/problems/drawing/shrink
                      statement: /v1/problems/drawing/statement
                      exports: /v1/problems/drawing/exports
                      testsZip: /v1/problems/drawing/exports/tests.zip
                      icpcZip: /v1/problems/drawing/exports/icpc.zip
                      hydroZip: /v1/problems/drawing/exports/hydro.zip
                      coderunnerXml: /v1/problems/drawing/exports/coderunner.xml
                  - id: word
                    title: Lucky word
                    summary: Say whether the count of a word's most frequent letter minus that of its least frequent one is prime.
                    source: NOIP 2008, senior division, problem 1
                    links:
                      self: /v1/problems/word
                      solve: /v1/problems/word/solve
                      check: /v1/problems/word/check
                      grade: /v1/problems/word/grade
                      tests: /v1/problems/word/tests
                      inputs: /v1/problems/word/inputs
                      shrink: /v1/problems/word/shrink
                      statement: /v1/problems/word/statement
                      exports: /v1/problems/word/exports
                      testsZip: /v1/problems/word/exports/tests.zip
                      icpcZip: /v1/problems/word/exports/icpc.zip
                      hydroZip: /v1/problems/word/exports/hydro.zip
                      coderunnerXml: /v1/problems/word/exports/coderunner.xml
                  - id: matches
                    title: Matchstick equations
                    summary: Count the equations A+B=C that can be laid out with exactly n matchsticks.
                    source: NOIP 2008, senior division, problem 2
                    links:
                      self: /v1/problems/matches
                      solve: /v1/problems/matches/solve
                      check: /v1/problems/matches/check
                      grade: /v1/problems/matches/grade
                      tests: /v1/problems/matches/tests
                      inputs: /v1/problems/matches/inputs
                      shrink: /v1/problems/matches/shrink
                      statement: /v1/problems/matches/statement
                      exports: /v1/problems/matches/exports
                      testsZip: /v1/problems/matches/exports/tests.zip
                      icpcZip: /v1/problems/matches/exports/icpc.zip
                      hydroZip: /v1/problems/matches/exports/hydro.zip
                      coderunnerXml: /v1/problems/matches/exports/coderunner.xml
                  - id: message
                    title: Passing notes
                    summary: Find the best total of two routes between opposite corners of a grid that share no other cell.
                    source: NOIP 2008, senior division, problem 3
                    links:
                      self: /v1/problems/message
                      solve: /v1/problems/message/solve
                      check: /v1/problems/message/check
                      grade: /v1/problems/message/grade
                      tests: /v1/problems/message/tests
                      inputs: /v1/problems/message/inputs
                      shrink: /v1/problems/message/shrink
                      statement: /v1/problems/message/statement
                      exports: /v1/problems/message/exports
                      testsZip: /v1/problems/message/exports/tests.zip
                      icpcZip: /v1/problems/message/exports/icpc.zip
                      hydroZip: /v1/problems/message/exports/hydro.zip
                      coderunnerXml: /v1/problems/message/exports/coderunner.xml
                  - id: twostack
                    title: Two-stack sorting
                    summary: Find the lexicographically smallest sequence of pushes and pops that sorts a permutation with two stacks.
                    source: NOIP 2008, senior division, problem 4
                    links:
                      self: /v1/problems/twostack
                      solve: /v1/problems/twostack/solve
                      check: /v1/problems/twostack/check
                      grade: /v1/problems/twostack/grade
                      tests: /v1/problems/twostack/tests
                      inputs: /v1/problems/twostack/inputs
                      shrink: /v1/problems/twostack/shrink
                      statement: /v1/problems/twostack/statement
                      exports: /v1/problems/twostack/exports
                      testsZip: /v1/problems/twostack/exports/tests.zip
                      icpcZip: /v1/problems/twostack/exports/icpc.zip
                      hydroZip: /v1/problems/twostack/exports/hydro.zip
                      coderunnerXml: /v1/problems/twostack/exports/coderunner.xml
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /health:
    get:
      operationId: getHealth
      tags: [service]
      summary: Liveness and version
      security: []
      responses:
        "200":
          description: The service is up.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Health"}
              example:
                status: ok
                version: 0.3.0
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/exports/coderunner.xml:
    get:
      operationId: exportCoderunnerBank
      tags: [service]
      summary: A question bank for Moodle CodeRunner
      description: Problems times count may be at most 600. A problem's own options apply to it alone.
      parameters:
        - {$ref: "#/components/parameters/problems"}
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count"}
        - {$ref: "#/components/parameters/generator"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/type"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
        - {$ref: "#/components/parameters/form"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
      responses:
        "200":
          description: Moodle XML, with a category. The example is the file's first lines.
          content:
            application/xml:
              schema: {type: string}
              example: |
                <?xml version="1.0" encoding="UTF-8"?>
                <quiz>
                <question type="category">
                <category>
                <text><![CDATA[$course$/top/answerkey]]></text>
                </category>
                </question>
                <question type="coderunner">
                <name>
                <text><![CDATA[Threatening bishops]]></text>
                </name>
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/bishops/solve:
    post:
      operationId: solveBishops
      tags: [bishops]
      summary: Solve
      description: List every pair of bishops that share a diagonal with no bishop between them, in both directions. Send the
        input as JSON or as judge text.
      parameters:
        - {$ref: "#/components/parameters/format"}
        - {$ref: "#/components/parameters/explain"}
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/BishopsInput"}
            example:
              board: [...X., ..X.., ...XX, X....]
          text/plain:
            schema: {type: string}
            example: |
              4 5
              ...X.
              ..X..
              ...XX
              X....
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                4 5
                ...X.
                ..X..
                ...XX
                X....
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BishopsOutput"}
              example:
                threats:
                  - from: [1, 4]
                    to: [2, 3]
                  - from: [2, 3]
                    to: [3, 4]
                  - from: [2, 3]
                    to: [4, 1]
                  - from: [2, 3]
                    to: [1, 4]
                  - from: [3, 4]
                    to: [2, 3]
                  - from: [4, 1]
                    to: [2, 3]
            text/plain:
              schema: {type: string}
              example: |
                (1,4)<->(2,3)
                (2,3)<->(3,4)
                (2,3)<->(4,1)
                (2,3)<->(1,4)
                (3,4)<->(2,3)
                (4,1)<->(2,3)
            image/svg+xml:
              schema: {type: string}
              examples:
                picture: {$ref: "#/components/examples/Picture"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/bishops/check:
    post:
      operationId: checkBishops
      tags: [bishops]
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CheckRequest"}
            example:
              input: |
                4 5
                ...X.
                ..X..
                ...XX
                X....
              output: |
                (1,4)<->(2,3)
                (1,4)<->(4,1)
                (2,3)<->(3,4)
                (2,3)<->(4,1)
                (2,3)<->(1,4)
                (3,4)<->(2,3)
                (4,1)<->(2,3)
                (4,1)<->(1,4)
          multipart/form-data:
            schema:
              type: object
              required: [input, output]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
                output:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The output, as a file or a field.
              additionalProperties: false
            example:
              input: |
                4 5
                ...X.
                ..X..
                ...XX
                X....
              output: |
                (1,4)<->(2,3)
                (1,4)<->(4,1)
                (2,3)<->(3,4)
                (2,3)<->(4,1)
                (2,3)<->(1,4)
                (3,4)<->(2,3)
                (4,1)<->(2,3)
                (4,1)<->(1,4)
      responses:
        "200": {$ref: "#/components/responses/CheckProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/bishops/grade:
    post:
      operationId: gradeBishops
      tags: [bishops]
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole
        request. The inputs may total at most 1000000 cells.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/suggest"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - {$ref: "#/components/schemas/GradeRequest"}
                - {$ref: "#/components/schemas/SeededGradeRequest"}
            example:
              cases:
                - name: sample-1
                  input: |
                    4 5
                    ...X.
                    ..X..
                    ...XX
                    X....
                  output: |
                    (1,4)<->(2,3)
                    (1,4)<->(4,1)
                    (2,3)<->(3,4)
                    (2,3)<->(4,1)
                    (2,3)<->(1,4)
                    (3,4)<->(2,3)
                    (4,1)<->(2,3)
                    (4,1)<->(1,4)
                - name: sample-2
                  input: |
                    6 11
                    .....X.....
                    ...........
                    ...........
                    ...........
                    ...........
                    XXXXXXXXXXX
                  output: |
                    (1,6)<->(6,11)
                    (1,6)<->(6,1)
                    (6,1)<->(1,6)
                    (6,11)<->(1,6)
      responses:
        "200": {$ref: "#/components/responses/GradeProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "409": {$ref: "#/components/responses/Error409"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/bishops/tests:
    get:
      operationId: getBishopsTests
      tags: [bishops]
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/bishops/inputs:
    get:
      operationId: getBishopsInputs
      tags: [bishops]
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count3"}
        - {$ref: "#/components/parameters/generator2"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemInputsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/bishops/shrink:
    post:
      operationId: shrinkBishops
      tags: [bishops]
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/BishopsInput"}
            example:
              board: [X, X]
          text/plain:
            schema: {type: string}
            example: |
              2 1
              X
              X
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                2 1
                X
                X
      responses:
        "200": {$ref: "#/components/responses/ShrinkProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/bishops/statement:
    get:
      operationId: getBishopsStatement
      tags: [bishops]
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - {$ref: "#/components/parameters/format2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/fragment"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemStatementReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/bishops:
    get:
      operationId: getBishops
      tags: [bishops]
      summary: Limits, samples and schemas
      security: []
      parameters:
        - {$ref: "#/components/parameters/lang"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/bishops/exports:
    get:
      operationId: listBishopsExports
      tags: [bishops]
      summary: Which export fits which system
      security: []
      responses:
        "200": {$ref: "#/components/responses/ListProblemExportsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/bishops/exports/tests.zip:
    get:
      operationId: exportBishopsTests
      tags: [bishops]
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang3"}
        - {$ref: "#/components/parameters/for"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/bishops/exports/icpc.zip:
    get:
      operationId: exportBishopsIcpc
      tags: [bishops]
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemIcpcReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/bishops/exports/hydro.zip:
    get:
      operationId: exportBishopsHydro
      tags: [bishops]
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemHydroReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/bishops/exports/coderunner.xml:
    get:
      operationId: exportBishopsCoderunner
      tags: [bishops]
      summary: A question for Moodle CodeRunner
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/type"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemCoderunnerReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/knight/solve:
    post:
      operationId: solveKnight
      tags: [knight]
      summary: Solve
      description: List the squares of an 8×8 board that a knight reaches in one move, or say that it is off the board. Send
        the input as JSON or as judge text.
      parameters:
        - {$ref: "#/components/parameters/format"}
        - {$ref: "#/components/parameters/explain"}
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/form"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/KnightInput"}
            example:
              row: 2
              col: 8
          text/plain:
            schema: {type: string}
            example: |
              2 8
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                2 8
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/KnightOutput"}
              example:
                valid: true
                moves: [[1, 6], [3, 6], [4, 7]]
            text/plain:
              schema: {type: string}
              example: |
                1 6
                3 6
                4 7
            image/svg+xml:
              schema: {type: string}
              examples:
                picture: {$ref: "#/components/examples/Picture"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/knight/check:
    post:
      operationId: checkKnight
      tags: [knight]
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/form"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CheckRequest"}
            example:
              input: |
                2 8
              output: |
                0 7
                0 9
                1 6
                1 10
                3 6
                3 10
                4 7
                4 9
          multipart/form-data:
            schema:
              type: object
              required: [input, output]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
                output:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The output, as a file or a field.
              additionalProperties: false
            example:
              input: |
                2 8
              output: |
                0 7
                0 9
                1 6
                1 10
                3 6
                3 10
                4 7
                4 9
      responses:
        "200": {$ref: "#/components/responses/CheckProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/knight/grade:
    post:
      operationId: gradeKnight
      tags: [knight]
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole request.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/suggest"}
        - {$ref: "#/components/parameters/form"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - {$ref: "#/components/schemas/GradeRequest"}
                - {$ref: "#/components/schemas/SeededGradeRequest"}
            example:
              cases:
                - name: sample-1
                  input: |
                    2 8
                  output: |
                    0 7
                    0 9
                    1 6
                    1 10
                    3 6
                    3 10
                    4 7
                    4 9
                - name: sample-2
                  input: |
                    3 4
                  output: |
                    1 3
                    1 5
                    2 2
                    2 6
                    4 2
                    4 6
                    5 3
                    5 5
      responses:
        "200": {$ref: "#/components/responses/GradeProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "409": {$ref: "#/components/responses/Error409"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/knight/tests:
    get:
      operationId: getKnightTests
      tags: [knight]
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/knight/inputs:
    get:
      operationId: getKnightInputs
      tags: [knight]
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count3"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemInputsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/knight/shrink:
    post:
      operationId: shrinkKnight
      tags: [knight]
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/form"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/KnightInput"}
            example:
              row: 0
              col: 0
          text/plain:
            schema: {type: string}
            example: |
              0 0
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                0 0
      responses:
        "200": {$ref: "#/components/responses/ShrinkProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/knight/statement:
    get:
      operationId: getKnightStatement
      tags: [knight]
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - {$ref: "#/components/parameters/format2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/fragment"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemStatementReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/knight:
    get:
      operationId: getKnight
      tags: [knight]
      summary: Limits, samples and schemas
      security: []
      parameters:
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/knight/exports:
    get:
      operationId: listKnightExports
      tags: [knight]
      summary: Which export fits which system
      security: []
      parameters:
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/ListProblemExportsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/knight/exports/tests.zip:
    get:
      operationId: exportKnightTests
      tags: [knight]
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang3"}
        - {$ref: "#/components/parameters/for"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/knight/exports/icpc.zip:
    get:
      operationId: exportKnightIcpc
      tags: [knight]
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemIcpcReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/knight/exports/hydro.zip:
    get:
      operationId: exportKnightHydro
      tags: [knight]
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemHydroReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/knight/exports/coderunner.xml:
    get:
      operationId: exportKnightCoderunner
      tags: [knight]
      summary: A question for Moodle CodeRunner
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/type"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemCoderunnerReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/is-valley/solve:
    post:
      operationId: solveIsValley
      tags: [is-valley]
      summary: Solve
      description: Say whether a given cell of a matrix is strictly smaller than each of its neighbours. Send the input as
        JSON or as judge text.
      parameters:
        - {$ref: "#/components/parameters/format"}
        - {$ref: "#/components/parameters/explain"}
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/IsValleyInput"}
            example:
              matrix: [[9, 5, 5], [9, 4, 5], [8, 7, 6]]
              row: 2
              col: 2
          text/plain:
            schema: {type: string}
            example: |
              3 3
              9 5 5
              9 4 5
              8 7 6
              2 2
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                3 3
                9 5 5
                9 4 5
                8 7 6
                2 2
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/IsValleyOutput"}
              example:
                valley: true
            text/plain:
              schema: {type: string}
              example: |
                YES
            image/svg+xml:
              schema: {type: string}
              examples:
                picture: {$ref: "#/components/examples/Picture"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/is-valley/check:
    post:
      operationId: checkIsValley
      tags: [is-valley]
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CheckRequest"}
            example:
              input: |
                3 3
                9 5 5
                9 4 5
                8 7 6
                2 2
              output: |
                NO
          multipart/form-data:
            schema:
              type: object
              required: [input, output]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
                output:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The output, as a file or a field.
              additionalProperties: false
            example:
              input: |
                3 3
                9 5 5
                9 4 5
                8 7 6
                2 2
              output: |
                NO
      responses:
        "200": {$ref: "#/components/responses/CheckProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/is-valley/grade:
    post:
      operationId: gradeIsValley
      tags: [is-valley]
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole
        request. The inputs may total at most 1000000 cells.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/suggest"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - {$ref: "#/components/schemas/GradeRequest"}
                - {$ref: "#/components/schemas/SeededGradeRequest"}
            example:
              cases:
                - name: sample-1
                  input: |
                    3 3
                    9 5 5
                    9 4 5
                    8 7 6
                    2 2
                  output: |
                    NO
                - name: sample-2
                  input: |
                    3 3
                    9 5 5
                    9 4 5
                    8 7 6
                    1 1
                  output: |
                    YES
      responses:
        "200": {$ref: "#/components/responses/GradeProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "409": {$ref: "#/components/responses/Error409"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/is-valley/tests:
    get:
      operationId: getIsValleyTests
      tags: [is-valley]
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/is-valley/inputs:
    get:
      operationId: getIsValleyInputs
      tags: [is-valley]
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count3"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemInputsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/is-valley/shrink:
    post:
      operationId: shrinkIsValley
      tags: [is-valley]
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/IsValleyInput"}
            example:
              matrix: [[-1], [0]]
              row: 1
              col: 1
          text/plain:
            schema: {type: string}
            example: |
              2 1
              -1
              0
              1 1
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                2 1
                -1
                0
                1 1
      responses:
        "200": {$ref: "#/components/responses/ShrinkProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/is-valley/statement:
    get:
      operationId: getIsValleyStatement
      tags: [is-valley]
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - {$ref: "#/components/parameters/format2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/fragment"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemStatementReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/is-valley:
    get:
      operationId: getIsValley
      tags: [is-valley]
      summary: Limits, samples and schemas
      security: []
      parameters:
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/is-valley/exports:
    get:
      operationId: listIsValleyExports
      tags: [is-valley]
      summary: Which export fits which system
      security: []
      parameters:
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/ListProblemExportsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/is-valley/exports/tests.zip:
    get:
      operationId: exportIsValleyTests
      tags: [is-valley]
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang3"}
        - {$ref: "#/components/parameters/for"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/is-valley/exports/icpc.zip:
    get:
      operationId: exportIsValleyIcpc
      tags: [is-valley]
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemIcpcReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/is-valley/exports/hydro.zip:
    get:
      operationId: exportIsValleyHydro
      tags: [is-valley]
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemHydroReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/is-valley/exports/coderunner.xml:
    get:
      operationId: exportIsValleyCoderunner
      tags: [is-valley]
      summary: A question for Moodle CodeRunner
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/type"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemCoderunnerReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/valleys/solve:
    post:
      operationId: solveValleys
      tags: [valleys]
      summary: Solve
      description: List the cells of a matrix that are strictly smaller than each of their neighbours. Send the input as JSON
        or as judge text.
      parameters:
        - {$ref: "#/components/parameters/format"}
        - {$ref: "#/components/parameters/explain"}
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ValleysInput"}
            example:
              matrix: [[9, 5, 5], [9, 4, 5], [8, 7, 6]]
          text/plain:
            schema: {type: string}
            example: |
              3 3
              9 5 5
              9 4 5
              8 7 6
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                3 3
                9 5 5
                9 4 5
                8 7 6
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ValleysOutput"}
              example:
                valleys: [[2, 2]]
            text/plain:
              schema: {type: string}
              example: |
                2 2
            image/svg+xml:
              schema: {type: string}
              examples:
                picture: {$ref: "#/components/examples/Picture"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/valleys/check:
    post:
      operationId: checkValleys
      tags: [valleys]
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CheckRequest"}
            example:
              input: |
                3 3
                9 5 5
                9 4 5
                8 7 6
              output: |
                1 1
          multipart/form-data:
            schema:
              type: object
              required: [input, output]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
                output:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The output, as a file or a field.
              additionalProperties: false
            example:
              input: |
                3 3
                9 5 5
                9 4 5
                8 7 6
              output: |
                1 1
      responses:
        "200": {$ref: "#/components/responses/CheckProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/valleys/grade:
    post:
      operationId: gradeValleys
      tags: [valleys]
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole
        request. The inputs may total at most 1000000 cells.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/suggest"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - {$ref: "#/components/schemas/GradeRequest"}
                - {$ref: "#/components/schemas/SeededGradeRequest"}
            example:
              cases:
                - name: sample-1
                  input: |
                    3 3
                    9 5 5
                    9 4 5
                    8 7 6
                  output: |
                    1 1
                - name: sample-2
                  input: |
                    2 2
                    1 5
                    5 0
                  output: |
                    1 1
      responses:
        "200": {$ref: "#/components/responses/GradeProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "409": {$ref: "#/components/responses/Error409"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/valleys/tests:
    get:
      operationId: getValleysTests
      tags: [valleys]
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/valleys/inputs:
    get:
      operationId: getValleysInputs
      tags: [valleys]
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count3"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemInputsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/valleys/shrink:
    post:
      operationId: shrinkValleys
      tags: [valleys]
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ValleysInput"}
            example:
              matrix: [[-1], [0]]
          text/plain:
            schema: {type: string}
            example: |
              2 1
              -1
              0
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                2 1
                -1
                0
      responses:
        "200": {$ref: "#/components/responses/ShrinkProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/valleys/statement:
    get:
      operationId: getValleysStatement
      tags: [valleys]
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - {$ref: "#/components/parameters/format2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/fragment"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemStatementReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/valleys:
    get:
      operationId: getValleys
      tags: [valleys]
      summary: Limits, samples and schemas
      security: []
      parameters:
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/valleys/exports:
    get:
      operationId: listValleysExports
      tags: [valleys]
      summary: Which export fits which system
      security: []
      parameters:
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/ListProblemExportsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/valleys/exports/tests.zip:
    get:
      operationId: exportValleysTests
      tags: [valleys]
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang3"}
        - {$ref: "#/components/parameters/for"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/valleys/exports/icpc.zip:
    get:
      operationId: exportValleysIcpc
      tags: [valleys]
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemIcpcReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/valleys/exports/hydro.zip:
    get:
      operationId: exportValleysHydro
      tags: [valleys]
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemHydroReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/valleys/exports/coderunner.xml:
    get:
      operationId: exportValleysCoderunner
      tags: [valleys]
      summary: A question for Moodle CodeRunner
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/type"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
        - {$ref: "#/components/parameters/neighbours"}
        - {$ref: "#/components/parameters/borders"}
        - {$ref: "#/components/parameters/form"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemCoderunnerReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/isbn/solve:
    post:
      operationId: solveIsbn
      tags: [isbn]
      summary: Solve
      description: Verify the check character of an ISBN-10, and correct it if it is wrong. Send the input as JSON or as judge text.
      parameters:
        - {$ref: "#/components/parameters/format"}
        - {$ref: "#/components/parameters/explain"}
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/IsbnInput"}
            example:
              isbn: 0-670-82162-0
          text/plain:
            schema: {type: string}
            example: |
              0-670-82162-0
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                0-670-82162-0
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/IsbnOutput"}
              example:
                valid: false
                isbn: 0-670-82162-4
            text/plain:
              schema: {type: string}
              example: |
                0-670-82162-4
            image/svg+xml:
              schema: {type: string}
              examples:
                picture: {$ref: "#/components/examples/Picture"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/isbn/check:
    post:
      operationId: checkIsbn
      tags: [isbn]
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CheckRequest"}
            example:
              input: |
                0-670-82162-0
              output: |
                0-670-82162-5
          multipart/form-data:
            schema:
              type: object
              required: [input, output]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
                output:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The output, as a file or a field.
              additionalProperties: false
            example:
              input: |
                0-670-82162-0
              output: |
                0-670-82162-5
      responses:
        "200": {$ref: "#/components/responses/CheckProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/isbn/grade:
    post:
      operationId: gradeIsbn
      tags: [isbn]
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole request.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/suggest"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - {$ref: "#/components/schemas/GradeRequest"}
                - {$ref: "#/components/schemas/SeededGradeRequest"}
            example:
              cases:
                - name: sample-1
                  input: |
                    0-670-82162-0
                  output: |
                    0-670-82162-5
                - name: sample-2
                  input: |
                    0-670-82162-4
                  output: |
                    0-670-82162-5
      responses:
        "200": {$ref: "#/components/responses/GradeProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "409": {$ref: "#/components/responses/Error409"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/isbn/tests:
    get:
      operationId: getIsbnTests
      tags: [isbn]
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/isbn/inputs:
    get:
      operationId: getIsbnInputs
      tags: [isbn]
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count3"}
        - {$ref: "#/components/parameters/generator2"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemInputsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/isbn/shrink:
    post:
      operationId: shrinkIsbn
      tags: [isbn]
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/IsbnInput"}
            example:
              isbn: 5-532-04264-6
          text/plain:
            schema: {type: string}
            example: |
              5-532-04264-6
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                5-532-04264-6
      responses:
        "200": {$ref: "#/components/responses/ShrinkProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/isbn/statement:
    get:
      operationId: getIsbnStatement
      tags: [isbn]
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - {$ref: "#/components/parameters/format2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/fragment"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemStatementReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/isbn:
    get:
      operationId: getIsbn
      tags: [isbn]
      summary: Limits, samples and schemas
      security: []
      parameters:
        - {$ref: "#/components/parameters/lang"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/isbn/exports:
    get:
      operationId: listIsbnExports
      tags: [isbn]
      summary: Which export fits which system
      security: []
      responses:
        "200": {$ref: "#/components/responses/ListProblemExportsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/isbn/exports/tests.zip:
    get:
      operationId: exportIsbnTests
      tags: [isbn]
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang3"}
        - {$ref: "#/components/parameters/for"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/isbn/exports/icpc.zip:
    get:
      operationId: exportIsbnIcpc
      tags: [isbn]
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemIcpcReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/isbn/exports/hydro.zip:
    get:
      operationId: exportIsbnHydro
      tags: [isbn]
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemHydroReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/isbn/exports/coderunner.xml:
    get:
      operationId: exportIsbnCoderunner
      tags: [isbn]
      summary: A question for Moodle CodeRunner
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/type"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemCoderunnerReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/seat/solve:
    post:
      operationId: solveSeat
      tags: [seat]
      summary: Solve
      description: Place K aisles between rows and L between columns so that they separate the most chatting pairs. Send the
        input as JSON or as judge text.
      parameters:
        - {$ref: "#/components/parameters/format"}
        - {$ref: "#/components/parameters/explain"}
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SeatInput"}
            example:
              rows: 4
              cols: 5
              rowAisles: 1
              colAisles: 2
              pairs: [[[4, 2], [4, 3]], [[2, 3], [3, 3]], [[2, 5], [2, 4]]]
          text/plain:
            schema: {type: string}
            example: |
              4 5 1 2 3
              4 2 4 3
              2 3 3 3
              2 5 2 4
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                4 5 1 2 3
                4 2 4 3
                2 3 3 3
                2 5 2 4
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SeatOutput"}
              example:
                afterRows: [2]
                afterCols: [2, 4]
                separated: 3
            text/plain:
              schema: {type: string}
              example: |
                2
                2 4
            image/svg+xml:
              schema: {type: string}
              examples:
                picture: {$ref: "#/components/examples/Picture"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/seat/check:
    post:
      operationId: checkSeat
      tags: [seat]
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CheckRequest"}
            example:
              input: |
                4 5 1 2 3
                4 2 4 3
                2 3 3 3
                2 5 2 4
              output: |
                2
                2 5
          multipart/form-data:
            schema:
              type: object
              required: [input, output]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
                output:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The output, as a file or a field.
              additionalProperties: false
            example:
              input: |
                4 5 1 2 3
                4 2 4 3
                2 3 3 3
                2 5 2 4
              output: |
                2
                2 5
      responses:
        "200": {$ref: "#/components/responses/CheckProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/seat/grade:
    post:
      operationId: gradeSeat
      tags: [seat]
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole
        request. The inputs may total at most 400000 rows, columns and pairs.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/suggest"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - {$ref: "#/components/schemas/GradeRequest"}
                - {$ref: "#/components/schemas/SeededGradeRequest"}
            example:
              cases:
                - name: sample-1
                  input: |
                    4 5 1 2 3
                    4 2 4 3
                    2 3 3 3
                    2 5 2 4
                  output: |
                    2
                    2 5
      responses:
        "200": {$ref: "#/components/responses/GradeProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "409": {$ref: "#/components/responses/Error409"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/seat/tests:
    get:
      operationId: getSeatTests
      tags: [seat]
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/seat/inputs:
    get:
      operationId: getSeatInputs
      tags: [seat]
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count3"}
        - {$ref: "#/components/parameters/generator2"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemInputsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/seat/shrink:
    post:
      operationId: shrinkSeat
      tags: [seat]
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SeatInput"}
            example:
              rows: 3
              cols: 3
              rowAisles: 0
              colAisles: 0
              pairs: []
          text/plain:
            schema: {type: string}
            example: |
              3 3 0 0 0
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                3 3 0 0 0
      responses:
        "200": {$ref: "#/components/responses/ShrinkProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/seat/statement:
    get:
      operationId: getSeatStatement
      tags: [seat]
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - {$ref: "#/components/parameters/format2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/fragment"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemStatementReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/seat:
    get:
      operationId: getSeat
      tags: [seat]
      summary: Limits, samples and schemas
      security: []
      parameters:
        - {$ref: "#/components/parameters/lang"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/seat/exports:
    get:
      operationId: listSeatExports
      tags: [seat]
      summary: Which export fits which system
      security: []
      responses:
        "200": {$ref: "#/components/responses/ListProblemExportsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/seat/exports/tests.zip:
    get:
      operationId: exportSeatTests
      tags: [seat]
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang3"}
        - {$ref: "#/components/parameters/for"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/seat/exports/icpc.zip:
    get:
      operationId: exportSeatIcpc
      tags: [seat]
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemIcpcReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/seat/exports/hydro.zip:
    get:
      operationId: exportSeatHydro
      tags: [seat]
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemHydroReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/seat/exports/coderunner.xml:
    get:
      operationId: exportSeatCoderunner
      tags: [seat]
      summary: A question for Moodle CodeRunner
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/type"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemCoderunnerReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/ball/solve:
    post:
      operationId: solveBall
      tags: [ball]
      summary: Solve
      description: Count the sequences of m passes between neighbours in a ring of n that bring the ball back to its start.
        Send the input as JSON or as judge text.
      parameters:
        - {$ref: "#/components/parameters/format"}
        - {$ref: "#/components/parameters/explain"}
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/BallInput"}
            example:
              players: 3
              passes: 3
          text/plain:
            schema: {type: string}
            example: |
              3 3
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                3 3
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BallOutput"}
              example:
                ways: "2"
            text/plain:
              schema: {type: string}
              example: |
                2
            image/svg+xml:
              schema: {type: string}
              examples:
                picture: {$ref: "#/components/examples/Picture"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/ball/check:
    post:
      operationId: checkBall
      tags: [ball]
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CheckRequest"}
            example:
              input: |
                3 3
              output: |
                0
          multipart/form-data:
            schema:
              type: object
              required: [input, output]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
                output:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The output, as a file or a field.
              additionalProperties: false
            example:
              input: |
                3 3
              output: |
                0
      responses:
        "200": {$ref: "#/components/responses/CheckProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/ball/grade:
    post:
      operationId: gradeBall
      tags: [ball]
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole
        request. The inputs may total at most 100000 passes.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/suggest"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - {$ref: "#/components/schemas/GradeRequest"}
                - {$ref: "#/components/schemas/SeededGradeRequest"}
            example:
              cases:
                - name: sample-1
                  input: |
                    3 3
                  output: |
                    0
      responses:
        "200": {$ref: "#/components/responses/GradeProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "409": {$ref: "#/components/responses/Error409"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/ball/tests:
    get:
      operationId: getBallTests
      tags: [ball]
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/ball/inputs:
    get:
      operationId: getBallInputs
      tags: [ball]
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count3"}
        - {$ref: "#/components/parameters/generator2"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemInputsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/ball/shrink:
    post:
      operationId: shrinkBall
      tags: [ball]
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/BallInput"}
            example:
              players: 4
              passes: 2
          text/plain:
            schema: {type: string}
            example: |
              4 2
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                4 2
      responses:
        "200": {$ref: "#/components/responses/ShrinkProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/ball/statement:
    get:
      operationId: getBallStatement
      tags: [ball]
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - {$ref: "#/components/parameters/format2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/fragment"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemStatementReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/ball:
    get:
      operationId: getBall
      tags: [ball]
      summary: Limits, samples and schemas
      security: []
      parameters:
        - {$ref: "#/components/parameters/lang"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/ball/exports:
    get:
      operationId: listBallExports
      tags: [ball]
      summary: Which export fits which system
      security: []
      responses:
        "200": {$ref: "#/components/responses/ListProblemExportsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/ball/exports/tests.zip:
    get:
      operationId: exportBallTests
      tags: [ball]
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang3"}
        - {$ref: "#/components/parameters/for"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/ball/exports/icpc.zip:
    get:
      operationId: exportBallIcpc
      tags: [ball]
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemIcpcReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/ball/exports/hydro.zip:
    get:
      operationId: exportBallHydro
      tags: [ball]
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemHydroReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/ball/exports/coderunner.xml:
    get:
      operationId: exportBallCoderunner
      tags: [ball]
      summary: A question for Moodle CodeRunner
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/type"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemCoderunnerReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/drawing/solve:
    post:
      operationId: solveDrawing
      tags: [drawing]
      summary: Solve
      description: Draw a grid of cube stacks in characters, with nearer, higher and further-right cubes hiding the others.
        Send the input as JSON or as judge text.
      parameters:
        - {$ref: "#/components/parameters/format"}
        - {$ref: "#/components/parameters/explain"}
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/DrawingInput"}
            example:
              heights: [[2, 2, 1, 2], [2, 2, 1, 1], [3, 2, 1, 2]]
          text/plain:
            schema: {type: string}
            example: |
              3 4
              2 2 1 2
              2 2 1 1
              3 2 1 2
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                3 4
                2 2 1 2
                2 2 1 1
                3 2 1 2
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/DrawingOutput"}
              example:
                lines:
                  - ......+---+---+...+---+
                  - ..+---+  /   /|../   /|
                  - ./   /|-+---+ |.+---+ |
                  - +---+ |/   /| +-|   | +
                  - "|   | +---+ |/+---+ |/|"
                  - "|   |/   /| +/   /|-+ |"
                  - +---+---+ |/+---+ |/| +
                  - "|   |   | +-|   | + |/."
                  - "|   |   |/  |   |/| +.."
                  - +---+---+---+---+ |/...
                  - "|   |   |   |   | +...."
                  - "|   |   |   |   |/....."
                  - +---+---+---+---+......
            text/plain:
              schema: {type: string}
              example: |
                ......+---+---+...+---+
                ..+---+  /   /|../   /|
                ./   /|-+---+ |.+---+ |
                +---+ |/   /| +-|   | +
                |   | +---+ |/+---+ |/|
                |   |/   /| +/   /|-+ |
                +---+---+ |/+---+ |/| +
                |   |   | +-|   | + |/.
                |   |   |/  |   |/| +..
                +---+---+---+---+ |/...
                |   |   |   |   | +....
                |   |   |   |   |/.....
                +---+---+---+---+......
            image/svg+xml:
              schema: {type: string}
              examples:
                picture: {$ref: "#/components/examples/Picture"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/drawing/check:
    post:
      operationId: checkDrawing
      tags: [drawing]
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CheckRequest"}
            example:
              input: |
                3 4
                2 2 1 2
                2 2 1 1
                3 2 1 2
              output: |
                ......+---+---+...+---+
                ..+--/   /   /|../   /|
                ./  +---+---+ |.+---+ |
                +--/|   |   | +-|   | +
                | +-|   |   |/  |   |/|
                | | +---+---+---+---+ |
                +-| |   |   |   |   | +
                | +-|   |   |   |   |/.
                | | +---+---+---+---+..
                +-|   |   |   |   |/...
                | +---+---+---+---+....
                |   |   |   |   |/.....
                +---+---+---+---+......
          multipart/form-data:
            schema:
              type: object
              required: [input, output]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
                output:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The output, as a file or a field.
              additionalProperties: false
            example:
              input: |
                3 4
                2 2 1 2
                2 2 1 1
                3 2 1 2
              output: |
                ......+---+---+...+---+
                ..+--/   /   /|../   /|
                ./  +---+---+ |.+---+ |
                +--/|   |   | +-|   | +
                | +-|   |   |/  |   |/|
                | | +---+---+---+---+ |
                +-| |   |   |   |   | +
                | +-|   |   |   |   |/.
                | | +---+---+---+---+..
                +-|   |   |   |   |/...
                | +---+---+---+---+....
                |   |   |   |   |/.....
                +---+---+---+---+......
      responses:
        "200": {$ref: "#/components/responses/CheckProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/drawing/grade:
    post:
      operationId: gradeDrawing
      tags: [drawing]
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole
        request. The inputs may total at most 250000 cells.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/suggest"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - {$ref: "#/components/schemas/GradeRequest"}
                - {$ref: "#/components/schemas/SeededGradeRequest"}
            example:
              cases:
                - name: sample-1
                  input: |
                    3 4
                    2 2 1 2
                    2 2 1 1
                    3 2 1 2
                  output: |
                    ......+---+---+...+---+
                    ..+--/   /   /|../   /|
                    ./  +---+---+ |.+---+ |
                    +--/|   |   | +-|   | +
                    | +-|   |   |/  |   |/|
                    | | +---+---+---+---+ |
                    +-| |   |   |   |   | +
                    | +-|   |   |   |   |/.
                    | | +---+---+---+---+..
                    +-|   |   |   |   |/...
                    | +---+---+---+---+....
                    |   |   |   |   |/.....
                    +---+---+---+---+......
                - name: sample-2
                  input: |
                    1 1
                    1
                  output: |
                    ..+---+
                    ./   /|
                    +---+ |
                    |   | +
                    |   |/.
                    +---+..
      responses:
        "200": {$ref: "#/components/responses/GradeProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "409": {$ref: "#/components/responses/Error409"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/drawing/tests:
    get:
      operationId: getDrawingTests
      tags: [drawing]
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/drawing/inputs:
    get:
      operationId: getDrawingInputs
      tags: [drawing]
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count3"}
        - {$ref: "#/components/parameters/generator2"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemInputsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/drawing/shrink:
    post:
      operationId: shrinkDrawing
      tags: [drawing]
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/DrawingInput"}
            example:
              heights: [[1], [1]]
          text/plain:
            schema: {type: string}
            example: |
              2 1
              1
              1
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                2 1
                1
                1
      responses:
        "200": {$ref: "#/components/responses/ShrinkProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/drawing/statement:
    get:
      operationId: getDrawingStatement
      tags: [drawing]
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - {$ref: "#/components/parameters/format2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/fragment"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemStatementReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/drawing:
    get:
      operationId: getDrawing
      tags: [drawing]
      summary: Limits, samples and schemas
      security: []
      parameters:
        - {$ref: "#/components/parameters/lang"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/drawing/exports:
    get:
      operationId: listDrawingExports
      tags: [drawing]
      summary: Which export fits which system
      security: []
      responses:
        "200": {$ref: "#/components/responses/ListProblemExportsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/drawing/exports/tests.zip:
    get:
      operationId: exportDrawingTests
      tags: [drawing]
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang3"}
        - {$ref: "#/components/parameters/for"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/drawing/exports/icpc.zip:
    get:
      operationId: exportDrawingIcpc
      tags: [drawing]
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemIcpcReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/drawing/exports/hydro.zip:
    get:
      operationId: exportDrawingHydro
      tags: [drawing]
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemHydroReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/drawing/exports/coderunner.xml:
    get:
      operationId: exportDrawingCoderunner
      tags: [drawing]
      summary: A question for Moodle CodeRunner
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/type"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemCoderunnerReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/word/solve:
    post:
      operationId: solveWord
      tags: [word]
      summary: Solve
      description: Say whether the count of a word's most frequent letter minus that of its least frequent one is prime. Send
        the input as JSON or as judge text.
      parameters:
        - {$ref: "#/components/parameters/format"}
        - {$ref: "#/components/parameters/explain"}
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/WordInput"}
            example:
              word: error
          text/plain:
            schema: {type: string}
            example: |
              error
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                error
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/WordOutput"}
              example:
                lucky: true
                difference: 2
            text/plain:
              schema: {type: string}
              example: |
                Lucky Word
                2
            image/svg+xml:
              schema: {type: string}
              examples:
                picture: {$ref: "#/components/examples/Picture"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/word/check:
    post:
      operationId: checkWord
      tags: [word]
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CheckRequest"}
            example:
              input: |
                error
              output: |
                Lucky Word
                3
          multipart/form-data:
            schema:
              type: object
              required: [input, output]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
                output:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The output, as a file or a field.
              additionalProperties: false
            example:
              input: |
                error
              output: |
                Lucky Word
                3
      responses:
        "200": {$ref: "#/components/responses/CheckProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/word/grade:
    post:
      operationId: gradeWord
      tags: [word]
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole
        request. The inputs may total at most 1000000 letters.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/suggest"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - {$ref: "#/components/schemas/GradeRequest"}
                - {$ref: "#/components/schemas/SeededGradeRequest"}
            example:
              cases:
                - name: sample-1
                  input: |
                    error
                  output: |
                    Lucky Word
                    3
                - name: sample-2
                  input: |
                    olympic
                  output: |
                    No Answer
                    0
      responses:
        "200": {$ref: "#/components/responses/GradeProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "409": {$ref: "#/components/responses/Error409"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/word/tests:
    get:
      operationId: getWordTests
      tags: [word]
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/word/inputs:
    get:
      operationId: getWordInputs
      tags: [word]
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count3"}
        - {$ref: "#/components/parameters/generator2"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemInputsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/word/shrink:
    post:
      operationId: shrinkWord
      tags: [word]
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/WordInput"}
            example:
              word: aa
          text/plain:
            schema: {type: string}
            example: |
              aa
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                aa
      responses:
        "200": {$ref: "#/components/responses/ShrinkProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/word/statement:
    get:
      operationId: getWordStatement
      tags: [word]
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - {$ref: "#/components/parameters/format2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/fragment"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemStatementReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/word:
    get:
      operationId: getWord
      tags: [word]
      summary: Limits, samples and schemas
      security: []
      parameters:
        - {$ref: "#/components/parameters/lang"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/word/exports:
    get:
      operationId: listWordExports
      tags: [word]
      summary: Which export fits which system
      security: []
      responses:
        "200": {$ref: "#/components/responses/ListProblemExportsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/word/exports/tests.zip:
    get:
      operationId: exportWordTests
      tags: [word]
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang3"}
        - {$ref: "#/components/parameters/for"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/word/exports/icpc.zip:
    get:
      operationId: exportWordIcpc
      tags: [word]
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemIcpcReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/word/exports/hydro.zip:
    get:
      operationId: exportWordHydro
      tags: [word]
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemHydroReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/word/exports/coderunner.xml:
    get:
      operationId: exportWordCoderunner
      tags: [word]
      summary: A question for Moodle CodeRunner
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/type"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemCoderunnerReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/matches/solve:
    post:
      operationId: solveMatches
      tags: [matches]
      summary: Solve
      description: Count the equations A+B=C that can be laid out with exactly n matchsticks. Send the input as JSON or as
        judge text.
      parameters:
        - {$ref: "#/components/parameters/format"}
        - {$ref: "#/components/parameters/explain"}
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MatchesInput"}
            example:
              sticks: 14
          text/plain:
            schema: {type: string}
            example: |
              14
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                14
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MatchesOutput"}
              example:
                count: "2"
            text/plain:
              schema: {type: string}
              example: |
                2
            image/svg+xml:
              schema: {type: string}
              examples:
                picture: {$ref: "#/components/examples/Picture"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/matches/check:
    post:
      operationId: checkMatches
      tags: [matches]
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CheckRequest"}
            example:
              input: |
                14
              output: |
                1
          multipart/form-data:
            schema:
              type: object
              required: [input, output]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
                output:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The output, as a file or a field.
              additionalProperties: false
            example:
              input: |
                14
              output: |
                1
      responses:
        "200": {$ref: "#/components/responses/CheckProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/matches/grade:
    post:
      operationId: gradeMatches
      tags: [matches]
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole
        request. The inputs may total at most 10000 matchsticks.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/suggest"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - {$ref: "#/components/schemas/GradeRequest"}
                - {$ref: "#/components/schemas/SeededGradeRequest"}
            example:
              cases:
                - name: sample-1
                  input: |
                    14
                  output: |
                    1
                - name: sample-2
                  input: |
                    18
                  output: |
                    5
      responses:
        "200": {$ref: "#/components/responses/GradeProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "409": {$ref: "#/components/responses/Error409"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/matches/tests:
    get:
      operationId: getMatchesTests
      tags: [matches]
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/matches/inputs:
    get:
      operationId: getMatchesInputs
      tags: [matches]
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count3"}
        - {$ref: "#/components/parameters/generator2"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemInputsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/matches/shrink:
    post:
      operationId: shrinkMatches
      tags: [matches]
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MatchesInput"}
            example:
              sticks: 1
          text/plain:
            schema: {type: string}
            example: |
              1
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                1
      responses:
        "200": {$ref: "#/components/responses/ShrinkProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/matches/statement:
    get:
      operationId: getMatchesStatement
      tags: [matches]
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - {$ref: "#/components/parameters/format2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/fragment"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemStatementReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/matches:
    get:
      operationId: getMatches
      tags: [matches]
      summary: Limits, samples and schemas
      security: []
      parameters:
        - {$ref: "#/components/parameters/lang"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/matches/exports:
    get:
      operationId: listMatchesExports
      tags: [matches]
      summary: Which export fits which system
      security: []
      responses:
        "200": {$ref: "#/components/responses/ListProblemExportsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/matches/exports/tests.zip:
    get:
      operationId: exportMatchesTests
      tags: [matches]
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang3"}
        - {$ref: "#/components/parameters/for"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/matches/exports/icpc.zip:
    get:
      operationId: exportMatchesIcpc
      tags: [matches]
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemIcpcReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/matches/exports/hydro.zip:
    get:
      operationId: exportMatchesHydro
      tags: [matches]
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemHydroReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/matches/exports/coderunner.xml:
    get:
      operationId: exportMatchesCoderunner
      tags: [matches]
      summary: A question for Moodle CodeRunner
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/type"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemCoderunnerReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/message/solve:
    post:
      operationId: solveMessage
      tags: [message]
      summary: Solve
      description: Find the best total of two routes between opposite corners of a grid that share no other cell. Send the
        input as JSON or as judge text.
      parameters:
        - {$ref: "#/components/parameters/format"}
        - {$ref: "#/components/parameters/explain"}
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MessageInput"}
            example:
              grid: [[0, 3, 9], [2, 8, 5], [5, 7, 0]]
          text/plain:
            schema: {type: string}
            example: |
              3 3
              0 3 9
              2 8 5
              5 7 0
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                3 3
                0 3 9
                2 8 5
                5 7 0
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MessageOutput"}
              example:
                total: 34
                separateRoutes: true
            text/plain:
              schema: {type: string}
              example: |
                34
            image/svg+xml:
              schema: {type: string}
              examples:
                picture: {$ref: "#/components/examples/Picture"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/message/check:
    post:
      operationId: checkMessage
      tags: [message]
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CheckRequest"}
            example:
              input: |
                3 3
                0 3 9
                2 8 5
                5 7 0
              output: |
                18
          multipart/form-data:
            schema:
              type: object
              required: [input, output]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
                output:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The output, as a file or a field.
              additionalProperties: false
            example:
              input: |
                3 3
                0 3 9
                2 8 5
                5 7 0
              output: |
                18
      responses:
        "200": {$ref: "#/components/responses/CheckProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/message/grade:
    post:
      operationId: gradeMessage
      tags: [message]
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole
        request. The inputs may total at most 1000000 cells.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/suggest"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - {$ref: "#/components/schemas/GradeRequest"}
                - {$ref: "#/components/schemas/SeededGradeRequest"}
            example:
              cases:
                - name: sample-1
                  input: |
                    3 3
                    0 3 9
                    2 8 5
                    5 7 0
                  output: |
                    18
      responses:
        "200": {$ref: "#/components/responses/GradeProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "409": {$ref: "#/components/responses/Error409"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/message/tests:
    get:
      operationId: getMessageTests
      tags: [message]
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/message/inputs:
    get:
      operationId: getMessageInputs
      tags: [message]
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count3"}
        - {$ref: "#/components/parameters/generator2"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemInputsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/message/shrink:
    post:
      operationId: shrinkMessage
      tags: [message]
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MessageInput"}
            example:
              grid: [[0, 0], [0, 1], [0, 0]]
          text/plain:
            schema: {type: string}
            example: |
              3 2
              0 0
              0 1
              0 0
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                3 2
                0 0
                0 1
                0 0
      responses:
        "200": {$ref: "#/components/responses/ShrinkProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/message/statement:
    get:
      operationId: getMessageStatement
      tags: [message]
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - {$ref: "#/components/parameters/format2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/fragment"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemStatementReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/message:
    get:
      operationId: getMessage
      tags: [message]
      summary: Limits, samples and schemas
      security: []
      parameters:
        - {$ref: "#/components/parameters/lang"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/message/exports:
    get:
      operationId: listMessageExports
      tags: [message]
      summary: Which export fits which system
      security: []
      responses:
        "200": {$ref: "#/components/responses/ListProblemExportsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/message/exports/tests.zip:
    get:
      operationId: exportMessageTests
      tags: [message]
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang3"}
        - {$ref: "#/components/parameters/for"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/message/exports/icpc.zip:
    get:
      operationId: exportMessageIcpc
      tags: [message]
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemIcpcReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/message/exports/hydro.zip:
    get:
      operationId: exportMessageHydro
      tags: [message]
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemHydroReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/message/exports/coderunner.xml:
    get:
      operationId: exportMessageCoderunner
      tags: [message]
      summary: A question for Moodle CodeRunner
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/type"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemCoderunnerReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/twostack/solve:
    post:
      operationId: solveTwostack
      tags: [twostack]
      summary: Solve
      description: Find the lexicographically smallest sequence of pushes and pops that sorts a permutation with two stacks.
        Send the input as JSON or as judge text.
      parameters:
        - {$ref: "#/components/parameters/format"}
        - {$ref: "#/components/parameters/explain"}
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/TwostackInput"}
            example:
              permutation: [1, 3, 2, 4]
          text/plain:
            schema: {type: string}
            example: |
              4
              1 3 2 4
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                4
                1 3 2 4
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TwostackOutput"}
              example:
                sortable: true
                operations: abaabbab
            text/plain:
              schema: {type: string}
              example: |
                a b a a b b a b
            image/svg+xml:
              schema: {type: string}
              examples:
                picture: {$ref: "#/components/examples/Picture"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/twostack/check:
    post:
      operationId: checkTwostack
      tags: [twostack]
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CheckRequest"}
            example:
              input: |
                4
                1 3 2 4
              output: |
                0
          multipart/form-data:
            schema:
              type: object
              required: [input, output]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
                output:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The output, as a file or a field.
              additionalProperties: false
            example:
              input: |
                4
                1 3 2 4
              output: |
                0
      responses:
        "200": {$ref: "#/components/responses/CheckProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/twostack/grade:
    post:
      operationId: gradeTwostack
      tags: [twostack]
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole
        request. The inputs may total at most 1000000 items.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
        - {$ref: "#/components/parameters/suggest"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - {$ref: "#/components/schemas/GradeRequest"}
                - {$ref: "#/components/schemas/SeededGradeRequest"}
            example:
              cases:
                - name: sample-1
                  input: |
                    4
                    1 3 2 4
                  output: |
                    0
                - name: sample-2
                  input: |
                    4
                    2 3 4 1
                  output: |
                    0
      responses:
        "200": {$ref: "#/components/responses/GradeProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "409": {$ref: "#/components/responses/Error409"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/twostack/tests:
    get:
      operationId: getTwostackTests
      tags: [twostack]
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/twostack/inputs:
    get:
      operationId: getTwostackInputs
      tags: [twostack]
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count3"}
        - {$ref: "#/components/parameters/generator2"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemInputsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/twostack/shrink:
    post:
      operationId: shrinkTwostack
      tags: [twostack]
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      parameters:
        - {$ref: "#/components/parameters/limits"}
        - {$ref: "#/components/parameters/lang"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/TwostackInput"}
            example:
              permutation: [2, 1]
          text/plain:
            schema: {type: string}
            example: |
              2
              2 1
          multipart/form-data:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: string
                  contentMediaType: application/octet-stream
                  description: The input, as a file or a field.
              additionalProperties: false
            example:
              input: |
                2
                2 1
      responses:
        "200": {$ref: "#/components/responses/ShrinkProblemReply"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "413": {$ref: "#/components/responses/Error413"}
        "415": {$ref: "#/components/responses/Error415"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
        "503": {$ref: "#/components/responses/Error503"}
  /v1/problems/twostack/statement:
    get:
      operationId: getTwostackStatement
      tags: [twostack]
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - {$ref: "#/components/parameters/format2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/fragment"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemStatementReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "406": {$ref: "#/components/responses/Error406"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/twostack:
    get:
      operationId: getTwostack
      tags: [twostack]
      summary: Limits, samples and schemas
      security: []
      parameters:
        - {$ref: "#/components/parameters/lang"}
      responses:
        "200": {$ref: "#/components/responses/GetProblemReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/twostack/exports:
    get:
      operationId: listTwostackExports
      tags: [twostack]
      summary: Which export fits which system
      security: []
      responses:
        "200": {$ref: "#/components/responses/ListProblemExportsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/twostack/exports/tests.zip:
    get:
      operationId: exportTwostackTests
      tags: [twostack]
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang3"}
        - {$ref: "#/components/parameters/for"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemTestsReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/twostack/exports/icpc.zip:
    get:
      operationId: exportTwostackIcpc
      tags: [twostack]
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemIcpcReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/twostack/exports/hydro.zip:
    get:
      operationId: exportTwostackHydro
      tags: [twostack]
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemHydroReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
  /v1/problems/twostack/exports/coderunner.xml:
    get:
      operationId: exportTwostackCoderunner
      tags: [twostack]
      summary: A question for Moodle CodeRunner
      parameters:
        - {$ref: "#/components/parameters/seed"}
        - {$ref: "#/components/parameters/count2"}
        - {$ref: "#/components/parameters/generator2"}
        - {$ref: "#/components/parameters/lang2"}
        - {$ref: "#/components/parameters/type"}
        - {$ref: "#/components/parameters/timeLimit"}
        - {$ref: "#/components/parameters/memoryLimit"}
      responses:
        "200": {$ref: "#/components/responses/ExportProblemCoderunnerReply"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/Error400"}
        "401": {$ref: "#/components/responses/Error401"}
        "403": {$ref: "#/components/responses/Error403"}
        "404": {$ref: "#/components/responses/Error404"}
        "405": {$ref: "#/components/responses/Error405"}
        "412": {$ref: "#/components/responses/Error412"}
        "422": {$ref: "#/components/responses/Error422"}
        "429": {$ref: "#/components/responses/Error429"}
        "500": {$ref: "#/components/responses/Error500"}
components:
  securitySchemes:
    apiKey:
      type: http
      scheme: bearer
      description: One of the server's API_KEYS or STUDENT_KEYS, if it has any. A student's gets verdicts without the answer.
  schemas:
    ApiError:
      type: object
      properties:
        type:
          type: string
          enum:
            [
              urn:answerkey:error:invalid-query,
              urn:answerkey:error:invalid-json,
              urn:answerkey:error:invalid-multipart,
              urn:answerkey:error:invalid-encoding,
              urn:answerkey:error:incomplete-body,
              urn:answerkey:error:unauthorized,
              urn:answerkey:error:forbidden,
              urn:answerkey:error:not-found,
              urn:answerkey:error:method-not-allowed,
              urn:answerkey:error:not-acceptable,
              urn:answerkey:error:stale-inputs,
              urn:answerkey:error:precondition-failed,
              urn:answerkey:error:body-too-large,
              urn:answerkey:error:unsupported-media-type,
              urn:answerkey:error:invalid-input,
              urn:answerkey:error:no-answer,
              urn:answerkey:error:not-exportable,
              urn:answerkey:error:rate-limited,
              urn:answerkey:error:internal,
              urn:answerkey:error:busy
            ]
        title: {type: string}
        status: {type: integer}
        detail:
          type: string
          description: What was found, and what was expected.
        errors:
          description: "For faulty input: each fault and its place."
          minItems: 1
          maxItems: 20
          type: array
          items:
            type: object
            properties:
              code:
                type: string
                enum:
                  [
                    missing_value,
                    extra_value,
                    not_an_integer,
                    out_of_range,
                    wrong_type,
                    wrong_shape,
                    unknown_key,
                    duplicate_key,
                    empty_cell,
                    mixed_separators,
                    ambiguous_number,
                    unexpected_character,
                    broken_rule,
                    contest_layout,
                    not_contest_size,
                    no_answer,
                    too_much_work,
                    too_complex,
                    invalid_json,
                    invalid_encoding
                  ]
                description: >-
                  - `missing_value`: A value, key or part is absent.

                  - `extra_value`: Something is left over after a complete input.

                  - `not_an_integer`: An integer was expected.

                  - `out_of_range`: A value or a size is outside its limits.

                  - `wrong_type`: A JSON value has the wrong type.

                  - `wrong_shape`: A row has the wrong number of values.

                  - `unknown_key`: A JSON key or a multipart part is not known.

                  - `duplicate_key`: A JSON key or a multipart part is repeated.

                  - `empty_cell`: An empty spreadsheet cell comes before a filled one.

                  - `mixed_separators`: Commas are mixed with semicolons.

                  - `ambiguous_number`: A comma could be a thousands separator or a decimal comma.

                  - `unexpected_character`: A character is not allowed here.

                  - `broken_rule`: The values break a rule of the problem.

                  - `contest_layout`: With ?limits=contest: the text is not in the statement's own layout.

                  - `not_contest_size`: The input is too large for what was asked of it.

                  - `no_answer`: The problem has answers only for the inputs that its author stored, and this is none of
                  them.

                  - `too_much_work`: The cases of one grade call are too large in all.

                  - `too_complex`: The JSON is too large or too deep to be parsed.

                  - `invalid_json`: The JSON syntax is wrong.

                  - `invalid_encoding`: The bytes are not UTF-8, nor UTF-16 with a byte order mark.
              detail: {type: string}
              pointer:
                description: An RFC 6901 pointer into a JSON body, or the name of a multipart part.
                type: string
              line:
                type: integer
                minimum: 1
              column:
                description: In characters.
                type: integer
                minimum: 1
            required: [code, detail]
      required: [type, title, status, detail]
      description: RFC 9457 problem details.
    ProblemList:
      type: object
      properties:
        problems:
          type: array
          items:
            type: object
            properties:
              id: {type: string}
              title: {type: string}
              summary: {type: string}
              source:
                type: string
                description: Where the exercise comes from.
              links:
                type: object
                properties:
                  self: {type: string}
                  solve: {type: string}
                  check: {type: string}
                  grade: {type: string}
                  tests: {type: string}
                  inputs: {type: string}
                  shrink: {type: string}
                  statement: {type: string}
                  exports: {type: string}
                  testsZip: {type: string}
                  icpcZip: {type: string}
                  hydroZip: {type: string}
                  coderunnerXml: {type: string}
                required:
                  [
                    self,
                    solve,
                    check,
                    grade,
                    tests,
                    inputs,
                    shrink,
                    statement,
                    exports,
                    testsZip,
                    icpcZip,
                    hydroZip,
                    coderunnerXml
                  ]
                description: The paths of this problem's routes.
            required: [id, title, summary, source, links]
      required: [problems]
    Health:
      type: object
      properties:
        status:
          type: string
          const: ok
        version: {type: string}
      required: [status, version]
    BishopsInput:
      type: object
      properties:
        board:
          description: "A string for each row, top first: X (or x) is a bishop, and . an empty square. Rows have equal length,
            with at most 1000000 cells in all."
          type: array
          minItems: 1
          maxItems: 100000
          items:
            type: string
            minLength: 1
            maxLength: 100000
            pattern: ^[Xx.]*$
      required: [board]
      additionalProperties: false
    BishopsOutput:
      type: object
      properties:
        threats:
          description: Every threat, in both directions.
          type: array
          items:
            type: object
            properties:
              from:
                description: "[row, col], from 1."
                type: array
                items: {type: integer}
                minItems: 2
                maxItems: 2
              to:
                description: "[row, col], from 1."
                type: array
                items: {type: integer}
                minItems: 2
                maxItems: 2
            required: [from, to]
        explanation:
          description: Only with ?explain=true.
          type: object
          properties:
            diagonals:
              type: array
              items:
                type: array
                items:
                  type: array
                  items: {type: integer}
                  minItems: 2
                  maxItems: 2
                  description: "[row, col], from 1."
              description: The bishops, top first, of each diagonal that holds two or more. Each threatens just those next to it in a
                list. Diagonals that run down to the right come first, then those that run down to the left.
          required: [diagonals]
      required: [threats]
    CheckResult:
      type: object
      properties:
        verdict:
          type: string
          enum: [accepted, wrong_answer, presentation_error]
          description: presentation_error means the right tokens with other white space. It does not pass.
        message: {type: string}
        hints:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
                description: Stable, within a problem.
              message: {type: string}
            required: [id, message]
          description: Each known mistake that prints just this output, for an input of contest size, or else each slip of form.
            In a grade, only those of its own hints.
        line:
          description: The first faulty line of the output.
          type: integer
          minimum: 1
        column:
          description: The first faulty character of that line.
          type: integer
          minimum: 1
        expected:
          description: What that line should be, clipped around the difference.
          type: string
        actual:
          description: What that line is, clipped around the difference.
          type: string
        missing:
          description: "Where any order is right: the first lines that the output lacks."
          maxItems: 10
          type: array
          items: {type: string}
        extra:
          description: "Where any order is right: the first lines that are wrong or repeated."
          maxItems: 10
          type: array
          items: {type: string}
      required: [verdict, message, hints]
    CheckRequest:
      type: object
      properties:
        input:
          type: string
          description: The input, as judge text.
        output:
          type: string
          description: What the program printed for it.
      required: [input, output]
      additionalProperties: false
    Grade:
      type: object
      properties:
        passed: {type: integer}
        total: {type: integer}
        score:
          type: number
          minimum: 0
          maximum: 1
          description: passed / total
        hints:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
                description: Stable, within a problem.
              message: {type: string}
            required: [id, message]
          description: The known mistakes that print every wrong output and pass every passed case, empty outputs aside. Then each
            slip that the cases show.
        patterns:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
                description: Stable, within a problem.
              message: {type: string}
            required: [id, message]
          description: When the program fails, such as only when n ≥ 13, if the cases show it beyond chance. None speaks of the
            answers under a student key.
        results:
          type: array
          items:
            type: object
            properties:
              verdict:
                type: string
                enum: [accepted, wrong_answer, presentation_error]
                description: presentation_error means the right tokens with other white space. It does not pass.
              message: {type: string}
              hints:
                type: array
                items:
                  type: object
                  properties:
                    id:
                      type: string
                      description: Stable, within a problem.
                    message: {type: string}
                  required: [id, message]
                description: Each known mistake that prints just this output, for an input of contest size, or else each slip of form.
                  In a grade, only those of its own hints.
              line:
                description: The first faulty line of the output.
                type: integer
                minimum: 1
              column:
                description: The first faulty character of that line.
                type: integer
                minimum: 1
              expected:
                description: What that line should be, clipped around the difference.
                type: string
              actual:
                description: What that line is, clipped around the difference.
                type: string
              missing:
                description: "Where any order is right: the first lines that the output lacks."
                maxItems: 10
                type: array
                items: {type: string}
              extra:
                description: "Where any order is right: the first lines that are wrong or repeated."
                maxItems: 10
                type: array
                items: {type: string}
              name: {type: string}
            required: [verdict, message, hints, name]
        suggestions:
          description: The inputs that suggest asks for. There may be fewer.
          type: array
          items: {type: string}
      required: [passed, total, score, hints, patterns, results]
    GradeRequest:
      type: object
      properties:
        cases:
          minItems: 1
          maxItems: 100
          type: array
          items:
            type: object
            properties:
              input:
                type: string
                description: The input, as judge text.
              output:
                type: string
                description: What the program printed for it.
              name:
                description: By default, "case 1" and so on.
                type: string
                maxLength: 200
            required: [input, output]
            additionalProperties: false
      required: [cases]
      additionalProperties: false
    SeededGradeRequest:
      type: object
      properties:
        seed:
          type: string
          description: Picks the random cases.
          maxLength: 64
        count:
          default: 6
          description: The count that the inputs were asked for with.
          type: integer
          minimum: 1
          maximum: 100
        generator:
          description: The generator's version; by default the newest.
          type: integer
          minimum: 1
          maximum: 9007199254740991
        fingerprint:
          description: The one that came with the inputs. If they have since changed, the reply is a 409.
          type: string
        outputs:
          description: What the program printed for each input, in order.
          type: array
          items: {type: string}
          minItems: 1
          maxItems: 100
      required: [seed, outputs]
      additionalProperties: false
    Suite:
      type: object
      properties:
        problem: {type: string}
        seed: {type: string}
        generator:
          type: integer
          description: The generator's version. Send it back as ?generator= to get these tests for ever.
        tests:
          type: array
          items:
            type: object
            properties:
              name: {type: string}
              input: {type: string}
              output: {type: string}
            required: [name, input, output]
      required: [problem, seed, generator, tests]
    InputSet:
      type: object
      properties:
        problem: {type: string}
        seed: {type: string}
        generator:
          type: integer
          description: The generator's version. Send it back, here and to grade, to get these inputs for ever.
        fingerprint:
          type: string
          description: Send it to grade, which refuses to judge if an edit has changed these inputs.
        inputs:
          type: array
          items:
            type: object
            properties:
              name: {type: string}
              input: {type: string}
            required: [name, input]
      required: [problem, seed, generator, fingerprint, inputs]
    SmallerInputs:
      type: object
      properties:
        inputs:
          maxItems: 100
          type: array
          items: {type: string}
          description: Judge text within the contest limits, smallest first.
      required: [inputs]
    ProblemDetail:
      type: object
      properties:
        id: {type: string}
        title: {type: string}
        summary: {type: string}
        source:
          type: string
          description: Where the exercise comes from.
        links:
          type: object
          properties:
            self: {type: string}
            solve: {type: string}
            check: {type: string}
            grade: {type: string}
            tests: {type: string}
            inputs: {type: string}
            shrink: {type: string}
            statement: {type: string}
            exports: {type: string}
            testsZip: {type: string}
            icpcZip: {type: string}
            hydroZip: {type: string}
            coderunnerXml: {type: string}
          required:
            [
              self,
              solve,
              check,
              grade,
              tests,
              inputs,
              shrink,
              statement,
              exports,
              testsZip,
              icpcZip,
              hydroZip,
              coderunnerXml
            ]
          description: The paths of this problem's routes.
        limits:
          type: object
          properties:
            contest:
              type: object
              propertyNames: {type: string}
              additionalProperties:
                type: object
                properties:
                  min: {type: integer}
                  max: {type: integer}
                required: [min, max]
              description: The exercise as students get it.
            service:
              type: object
              propertyNames: {type: string}
              additionalProperties:
                type: object
                properties:
                  min: {type: integer}
                  max: {type: integer}
                required: [min, max]
              description: What solve accepts.
          required: [contest, service]
        contestRules:
          type: array
          items: {type: string}
          description: What a contest input must meet besides its ranges.
        hasPicture:
          type: boolean
          description: Whether solve offers format=svg.
        hasExplanation:
          type: boolean
          description: Whether solve offers explain=true.
        hasEveryAnswer:
          type: boolean
          description: If not, only its own inputs have answers, and any other gets a no-answer error.
        testCount:
          type: integer
          description: The default count of its suites and exports.
        function:
          description: The function that students write. Its judge text is a call, and the returned value, as Python writes them.
          type: object
          properties:
            name: {type: string}
            parameters:
              type: array
              items: {type: string}
            bigints:
              type: array
              items: {type: string}
              description: The parameters whose integers JavaScript gets as BigInts.
            isOptional:
              type: boolean
              description: Whether this is the problem's program, and ?form=function gives the function.
          required: [name, parameters, bigints, isOptional]
        generator:
          type: integer
          description: The newest version of the test generator.
        options:
          type: object
          propertyNames: {type: string}
          additionalProperties:
            type: object
            properties:
              description: {type: string}
              values:
                type: array
                items: {type: string}
              default: {type: string}
            required: [description, values, default]
          description: The query options that every route of this problem takes.
        samples:
          type: array
          items:
            type: object
            properties:
              input: {type: string}
              output: {type: string}
            required: [input, output]
          description: In judge text.
        jsonSample:
          description: The first sample's input, as solve takes it in JSON, if it has a sample.
          type: object
          propertyNames: {type: string}
          additionalProperties:
            {}
        schemas:
          type: object
          properties:
            input:
              type: object
              propertyNames: {type: string}
              additionalProperties:
                {}
            output:
              type: object
              propertyNames: {type: string}
              additionalProperties:
                {}
          required: [input, output]
          description: JSON Schema 2020-12.
      required:
        [
          id,
          title,
          summary,
          source,
          links,
          limits,
          contestRules,
          hasPicture,
          hasExplanation,
          hasEveryAnswer,
          testCount,
          generator,
          options,
          samples,
          schemas
        ]
    ExportList:
      type: object
      properties:
        exports:
          type: array
          items:
            type: object
            properties:
              system:
                type: string
                enum: [moodle, domjudge, kattis, hydro, dmoj, qingdao, luogu, files]
              name: {type: string}
              path:
                type: string
                description: Where to get it. It may hold a query already.
              hasLimits:
                type: boolean
                description: Whether it takes timeLimit and memoryLimit.
              refusal:
                description: Why it would fail right answers, and so is refused, and what to do.
                type: string
              note:
                description: What the file lacks for this problem.
                type: string
            required: [system, name, path, hasLimits]
      required: [exports]
    KnightInput:
      type: object
      properties:
        row:
          description: The row.
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
        col:
          description: The column.
          type: integer
          minimum: -9007199254740991
          maximum: 9007199254740991
      required: [row, col]
      additionalProperties: false
    KnightOutput:
      type: object
      properties:
        valid:
          description: Whether the knight's square is on the board.
          type: boolean
        moves:
          description: The squares it reaches, in row-major order.
          type: array
          items:
            description: "[row, col], from 1."
            type: array
            items: {type: integer}
            minItems: 2
            maxItems: 2
        explanation:
          description: Only with ?explain=true.
          type: object
          properties:
            offBoard:
              type: array
              items:
                type: array
                items: {type: integer}
                minItems: 2
                maxItems: 2
                description: "[row, col], from 1."
              description: Where the jumps that leave the board would land, in row-major order. With `moves` they make eight. Empty
                when the knight is not on the board, since it then makes no jump.
          required: [offBoard]
      required: [valid, moves]
    IsValleyInput:
      type: object
      properties:
        matrix:
          description: The matrix, top row first. Rows have equal length, with at most 1000000 cells in all.
          type: array
          minItems: 1
          maxItems: 100000
          items:
            type: array
            minItems: 1
            maxItems: 100000
            items:
              type: integer
              minimum: -2147483648
              maximum: 2147483647
        row:
          description: The cell's row.
          type: integer
          minimum: 1
          maximum: 100000
        col:
          description: The cell's column.
          type: integer
          minimum: 1
          maximum: 100000
      required: [matrix, row, col]
      additionalProperties: false
    IsValleyOutput:
      type: object
      properties:
        valley:
          description: Whether the cell is a valley.
          type: boolean
        explanation:
          description: Only with ?explain=true.
          type: object
          properties:
            blockers:
              type: array
              items:
                type: array
                items: {type: integer}
                minItems: 2
                maxItems: 2
                description: "[row, col], from 1."
              description: The neighbours that are not higher than the cell, in row-major order.
            excludedAsBorder:
              type: boolean
              description: Whether borders=exclude rules the cell out. It is a valley when this is false and it has no blockers.
          required: [blockers, excludedAsBorder]
      required: [valley]
    ValleysInput:
      type: object
      properties:
        matrix:
          description: The matrix, top row first. Rows have equal length, with at most 1000000 cells in all.
          type: array
          minItems: 1
          maxItems: 100000
          items:
            type: array
            minItems: 1
            maxItems: 100000
            items:
              type: integer
              minimum: -2147483648
              maximum: 2147483647
      required: [matrix]
      additionalProperties: false
    ValleysOutput:
      type: object
      properties:
        valleys:
          description: Every valley, in row-major order.
          type: array
          items:
            description: "[row, col], from 1."
            type: array
            items: {type: integer}
            minItems: 2
            maxItems: 2
        explanation:
          description: Only with ?explain=true.
          type: object
          properties:
            valleys:
              type: array
              items:
                type: object
                properties:
                  at:
                    type: array
                    items: {type: integer}
                    minItems: 2
                    maxItems: 2
                    description: "[row, col], from 1."
                  value:
                    type: integer
                    description: The valley's own value.
                  lowestNeighbour:
                    description: The lowest value among its neighbours; null in a 1×1 matrix.
                    type: [integer, "null"]
                required: [at, value, lowestNeighbour]
              description: Every valley, in row-major order.
          required: [valleys]
      required: [valleys]
    IsbnInput:
      type: object
      properties:
        isbn:
          description: "An ISBN-10, grouped in any way by spaces or dashes. A leading ISBN, ISBN: or ISBN-10: is dropped, and x is
            X."
          type: string
      required: [isbn]
      additionalProperties: false
    IsbnOutput:
      type: object
      properties:
        valid:
          description: Whether the check character was right.
          type: boolean
        isbn:
          description: The ISBN with the right check character, in the same groups.
          type: string
        explanation:
          description: Only with ?explain=true.
          type: object
          properties:
            sum:
              type: integer
              description: The first nine digits times 1 to 9, added up.
            remainder:
              type: integer
              description: The sum modulo 11. It is the check character, with 10 written X.
          required: [sum, remainder]
      required: [valid, isbn]
    SeatInput:
      type: object
      properties:
        rows:
          description: The number of rows (M).
          type: integer
          minimum: 1
          maximum: 100000
        cols:
          description: The number of columns (N).
          type: integer
          minimum: 1
          maximum: 100000
        rowAisles:
          description: The number of aisles between rows (K).
          type: integer
          minimum: 0
          maximum: 99999
        colAisles:
          description: The number of aisles between columns (L).
          type: integer
          minimum: 0
          maximum: 99999
        pairs:
          description: The chatting pairs, each as two adjacent seats [row, col]. A repeated pair counts each time.
          type: array
          minItems: 0
          maxItems: 200000
          items:
            type: array
            items:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 100000
              minItems: 2
              maxItems: 2
            minItems: 2
            maxItems: 2
      required: [rows, cols, rowAisles, colAisles, pairs]
      additionalProperties: false
    SeatOutput:
      type: object
      properties:
        afterRows:
          description: The rows that an aisle follows, ascending.
          type: array
          items: {type: integer}
        afterCols:
          description: The columns that an aisle follows, ascending.
          type: array
          items: {type: integer}
        separated:
          description: How many pairs the aisles separate.
          type: integer
        explanation:
          description: Only with ?explain=true.
          type: object
          properties:
            chatting:
              type: array
              items:
                minItems: 2
                maxItems: 2
                type: array
                items:
                  type: array
                  items: {type: integer}
                  minItems: 2
                  maxItems: 2
                  description: "[row, col], from 1."
              description: The pairs that no aisle separates, in the input's order. A repeated pair is listed each time.
          required: [chatting]
      required: [afterRows, afterCols, separated]
    BallInput:
      type: object
      properties:
        players:
          description: The number of players (n).
          type: integer
          minimum: 3
          maximum: 1000000
        passes:
          description: The number of passes (m).
          type: integer
          minimum: 0
          maximum: 10000
      required: [players, passes]
      additionalProperties: false
    BallOutput:
      type: object
      properties:
        ways:
          description: The number of sequences, as a decimal string.
          type: string
          pattern: ^(0|[1-9][0-9]*)$
        explanation:
          description: Only with ?explain=true.
          type: object
          properties:
            examples:
              maxItems: 20
              type: array
              items:
                type: array
                items: {type: integer}
              description: The first 20 sequences, in lexicographic order. Each lists the m + 1 holders of the ball, numbered from 1,
                and starts and ends with 1.
          required: [examples]
      required: [ways]
    DrawingInput:
      type: object
      properties:
        heights:
          description: The cubes in each stack. The last row is the front. Rows have equal length, with at most 250000 cells in all.
          type: array
          minItems: 1
          maxItems: 500
          items:
            type: array
            minItems: 1
            maxItems: 500
            items:
              type: integer
              minimum: 1
              maximum: 1000
      required: [heights]
      additionalProperties: false
    DrawingOutput:
      type: object
      properties:
        lines:
          description: The picture, top line first.
          type: array
          items: {type: string}
        explanation:
          description: Only with ?explain=true.
          type: object
          properties:
            width:
              type: integer
              description: The characters in each line of the picture.
            height:
              type: integer
              description: The lines of the picture.
            top:
              type: array
              items: {type: integer}
              minItems: 2
              maxItems: 2
              description: "The cell whose stack reaches the top line: the first in row-major order, if several do."
          required: [width, height, top]
      required: [lines]
    WordInput:
      type: object
      properties:
        word:
          description: The word. Upper case is read as lower case.
          type: string
          minLength: 1
          maxLength: 1000000
          pattern: ^[A-Za-z]*$
      required: [word]
      additionalProperties: false
    WordOutput:
      type: object
      properties:
        lucky:
          description: Whether the difference is prime.
          type: boolean
        difference:
          description: The highest letter count minus the lowest, even when the word is not lucky.
          type: integer
        explanation:
          description: Only with ?explain=true.
          type: object
          properties:
            counts:
              type: object
              propertyNames:
                type: string
                pattern: ^[a-z]$
              additionalProperties: {type: integer}
              description: How often each letter occurs, in lower case and alphabetical order. Absent letters are left out.
          required: [counts]
      required: [lucky, difference]
    MatchesInput:
      type: object
      properties:
        sticks:
          description: The number of matchsticks (n).
          type: integer
          minimum: 0
          maximum: 1000
      required: [sticks]
      additionalProperties: false
    MatchesOutput:
      type: object
      properties:
        count:
          description: The number of equations, as a decimal string.
          type: string
          pattern: ^(0|[1-9][0-9]*)$
        explanation:
          description: Only with ?explain=true.
          type: object
          properties:
            equations:
              type: array
              items:
                type: string
                pattern: ^[0-9]+\+[0-9]+=[0-9]+$
              description: Every equation that uses exactly n matchsticks, like "0+1=1", in order of A and then of B.
          required: [equations]
      required: [count]
    MessageInput:
      type: object
      properties:
        grid:
          description: What each cell is worth, top row first. Rows have equal length, with at most 1000000 cells in all.
          type: array
          minItems: 1
          maxItems: 100000
          items:
            type: array
            minItems: 1
            maxItems: 100000
            items:
              type: integer
              minimum: 0
              maximum: 10000
      required: [grid]
      additionalProperties: false
    MessageOutput:
      type: object
      properties:
        total:
          description: The largest sum of the cells used. Each corner counts once.
          type: integer
        separateRoutes:
          description: False for a grid of one row or one column, whose total is its sum.
          type: boolean
        explanation:
          description: Only with ?explain=true.
          type: object
          properties:
            there:
              type: array
              items:
                type: array
                items: {type: integer}
                minItems: 2
                maxItems: 2
                description: "[row, col], from 1."
              description: The note's route, from the top-left cell to the bottom-right one.
            back:
              type: array
              items:
                type: array
                items: {type: integer}
                minItems: 2
                maxItems: 2
                description: "[row, col], from 1."
              description: The reply's route, from the bottom-right cell to the top-left one. It shares only those corners with
                `there`, unless the grid has one row or one column, where it retraces it.
          required: [there, back]
      required: [total, separateRoutes]
    TwostackInput:
      type: object
      properties:
        permutation:
          description: Each of 1 to n once, in the order of arrival.
          type: array
          minItems: 1
          maxItems: 1000000
          items:
            type: integer
            minimum: 1
            maximum: 1000000
          uniqueItems: true
      required: [permutation]
      additionalProperties: false
    TwostackOutput:
      type: object
      properties:
        sortable:
          description: Whether two stacks can sort the permutation.
          type: boolean
        operations:
          description: The smallest sequence that sorts it, or an empty string.
          type: string
          pattern: ^[abcd]*$
        explanation:
          description: Only with ?explain=true.
          anyOf:
            - type: object
              properties:
                stacks:
                  type: array
                  items:
                    type: number
                    enum: [1, 2]
                  description: "When sortable: the stack that each item goes on, in input order."
              required: [stacks]
            - type: object
              properties:
                conflict:
                  type: array
                  items: {type: integer}
                  description: "When unsortable: an odd cycle of values, in which no two neighbours (the last and the first included) can
                    share a stack, because the smaller arrives first and a value below both arrives after both."
              required: [conflict]
      required: [sortable, operations]
  parameters:
    lang:
      name: lang
      in: query
      description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not read.
      schema:
        type: string
        enum: [en, es, ca, zh]
        default: en
    problems:
      name: problems
      in: query
      description: Problem ids with commas between them, in the order wanted. By default, all.
      schema: {type: string}
    seed:
      name: seed
      in: query
      description: Picks the random cases.
      schema:
        type: string
        maxLength: 64
        default: "0"
    count:
      name: count
      in: query
      description: How many tests for each problem; by default 20, or enough for all of its author's test files.
      schema:
        type: integer
        minimum: 1
        maximum: 100
    generator:
      name: generator
      in: query
      description: The version of every problem's generator; by default, each one's newest.
      schema:
        type: integer
        minimum: 1
        maximum: 2
    lang2:
      name: lang
      in: query
      description: The statement's language. It wins over Accept-Language; with neither, English.
      schema:
        type: string
        enum: [en, es, ca, zh]
    type:
      name: type
      in: query
      description: The CodeRunner question type. Under multilanguage, each student picks C, C++, Java or Python.
      schema:
        type: string
        enum: [python3, multilanguage]
        default: python3
    timeLimit:
      name: timeLimit
      in: query
      description: Seconds for each test; usually 3.
      schema:
        type: integer
        minimum: 1
        maximum: 30
    memoryLimit:
      name: memoryLimit
      in: query
      description: MB for each test; usually 512.
      schema:
        type: integer
        minimum: 32
        maximum: 2048
    form:
      name: form
      in: query
      description: With function, judge text is a call and its returned value, and the statement and exports ask for the
        function. JSON does not change.
      schema:
        type: string
        enum: [program, function]
        default: program
    neighbours:
      name: neighbours
      in: query
      description: Whether a cell has eight neighbours, or four with no diagonals.
      schema:
        type: string
        enum: ["8", "4"]
        default: "8"
    borders:
      name: borders
      in: query
      description: Whether a cell on the border can be a valley.
      schema:
        type: string
        enum: [include, exclude]
        default: include
    format:
      name: format
      in: query
      description: The reply's format. It wins over Accept; with neither, the reply mirrors the request. `svg` is a picture,
        for contest sizes.
      schema:
        type: string
        enum: [json, text, svg]
    explain:
      name: explain
      in: query
      description: Adds `explanation`, evidence that a reader can verify, and selects JSON. For contest sizes.
      schema:
        type: boolean
        default: false
    limits:
      name: limits
      in: query
      description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
      schema:
        type: string
        enum: [service, contest]
        default: service
    suggest:
      name: suggest
      in: query
      description: How many small fresh inputs to suggest, on both sides of any pattern's condition. Run them, and grade all again.
      schema:
        type: integer
        minimum: 1
        maximum: 50
    count2:
      name: count
      in: query
      description: How many tests, samples included. A small problem may have fewer.
      schema:
        type: integer
        minimum: 1
        maximum: 100
        default: 20
    generator2:
      name: generator
      in: query
      description: The generator's version; by default the newest.
      schema:
        type: integer
        minimum: 1
        maximum: 2
        default: 2
    count3:
      name: count
      in: query
      description: How many inputs. A small problem may have fewer.
      schema:
        type: integer
        minimum: 1
        maximum: 100
        default: 6
    format2:
      name: format
      in: query
      description: It wins over Accept; with neither, HTML.
      schema:
        type: string
        enum: [html, markdown]
    fragment:
      name: fragment
      in: query
      description: "For HTML: only the <article>, with no style, to go inside your own page."
      schema:
        type: boolean
        default: false
    lang3:
      name: lang
      in: query
      description: It changes nothing here, but lets one query serve every export.
      schema:
        type: string
        enum: [en, es, ca, zh]
    for:
      name: for
      in: query
      description: The judge whose layout is wanted. By default, only the tests.
      schema:
        type: string
        enum: [qingdao, dmoj, luogu]
  examples:
    Picture:
      summary: For bishops
      value: >
        <svg xmlns="http://www.w3.org/2000/svg" role="img" width="440" height="435" viewBox="0 0 440 435"><title>6
        threats</title><desc>The 4×5 board has 5 bishops, with 3 pairs on a diagonal and no bishop in between. Each such
        pair makes two threats, one each way.</desc><rect x="0.5" y="0.5" width="439" height="434" rx="10" fill="#fff"
        stroke="#c5ccd6"/><g font-family="system-ui,sans-serif" text-anchor="middle" fill="#1c2430"
        stroke-linecap="round" stroke-linejoin="round"><g font-weight="bold"><g transform="translate(20 14)"><g
        font-size="18" text-anchor="start"><text x="0" y="20">6 threats</text></g></g></g><g fill="#566173"><g
        transform="translate(20 41)"><g font-size="13" text-anchor="start"><text x="0" y="14.5">The 4×5 board has 5
        bishops, with 3 pairs on a diagonal</text><text x="0" y="34.5">and no bishop in between. Each such pair makes
        two</text><text x="0" y="54.5">threats, one each way.</text></g></g></g><g transform="translate(72 117)"><g
        transform="translate(16 20)"><g font-size="11" fill="#566173" text-anchor="end"><text x="-7"
        y="32">1</text><text x="-7" y="88">2</text><text x="-7" y="144">3</text><text x="-7" y="200">4</text></g><g
        font-size="11" fill="#566173"><text x="28" y="-7">1</text><text x="84" y="-7">2</text><text x="140"
        y="-7">3</text><text x="196" y="-7">4</text><text x="252" y="-7">5</text></g><path d="M0 56h280v56h-280zM0
        168h280v56h-280zM56 0h56v224h-56zM168 0h56v224h-56z" fill="#e9edf3" fill-rule="evenodd"/><path d="M0
        0h280v224h-280z" fill="none" stroke="#566173" stroke-width="1"/><path d="M156.63 100.63L179.37 123.37M177.67
        116.58L179.37 123.37L172.58 121.67M158.33 107.42L156.63 100.63L163.42 102.33M179.37 44.63L156.63 67.37M163.42
        65.67L156.63 67.37L158.33 60.58M172.58 46.33L179.37 44.63L177.67 51.42M123.37 100.63L44.63 179.37M51.42
        177.67L44.63 179.37L46.33 172.58M116.58 102.33L123.37 100.63L121.67 107.42" fill="none" stroke="#c2500a"
        stroke-width="2"/><g transform="translate(0 0) scale(1.4)"><path d="M140 20m0-11a2 2 0 1 1 .1 0zq3 2 4 4l-4 5 1
        1 4-4q4 6-1 10l1 3q5 0 5 4h-20q0-4 5-4l1-3q-7-7 4-16zM100 60m0-11a2 2 0 1 1 .1 0zq3 2 4 4l-4 5 1 1 4-4q4 6-1
        10l1 3q5 0 5 4h-20q0-4 5-4l1-3q-7-7 4-16zM140 100m0-11a2 2 0 1 1 .1 0zq3 2 4 4l-4 5 1 1 4-4q4 6-1 10l1 3q5 0 5
        4h-20q0-4 5-4l1-3q-7-7 4-16zM20 140m0-11a2 2 0 1 1 .1 0zq3 2 4 4l-4 5 1 1 4-4q4 6-1 10l1 3q5 0 5 4h-20q0-4
        5-4l1-3q-7-7 4-16z" fill="#1c2430" stroke="#1c2430" stroke-width="1.3"/></g><g transform="translate(0 0)
        scale(1.4)"><path d="M180 100m0-11a2 2 0 1 1 .1 0zq3 2 4 4l-4 5 1 1 4-4q4 6-1 10l1 3q5 0 5 4h-20q0-4
        5-4l1-3q-7-7 4-16z" fill="#fff" stroke="#1c2430" stroke-width="1.3"/></g></g></g><g><g transform="translate(20
        373)"><g transform="translate(14 12)"><g transform="translate(0 0) scale(0.7)"><path d="M0 0m0-11a2 2 0 1 1 .1
        0zq3 2 4 4l-4 5 1 1 4-4q4 6-1 10l1 3q5 0 5 4h-20q0-4 5-4l1-3q-7-7 4-16z" fill="#1c2430" stroke="#1c2430"
        stroke-width="1.3"/></g></g><g transform="translate(176 12)"><g transform="translate(0 0) scale(0.7)"><path
        d="M0 0m0-11a2 2 0 1 1 .1 0zq3 2 4 4l-4 5 1 1 4-4q4 6-1 10l1 3q5 0 5 4h-20q0-4 5-4l1-3q-7-7 4-16z" fill="#fff"
        stroke="#1c2430" stroke-width="1.3"/></g></g><g transform="translate(14 36)"><path d="M-10 0L10 0M4 -3.6L10 0L4
        3.6M-4 3.6L-10 0L-4 -3.6" fill="none" stroke="#c2500a" stroke-width="2"/></g><g font-size="12"
        text-anchor="start"><text x="34" y="16.5">threatened bishop</text><text x="196" y="16.5">safe bishop</text><text
        x="34" y="40.5">a threat each way</text></g></g></g></g></svg>
  responses:
    CheckProblemReply:
      description: The verdict. It is shown for bishops.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/CheckResult"}
          example:
            verdict: wrong_answer
            message: Line 2 is not in the answer. The output has 2 extra lines. Any order is right.
            line: 2
            actual: (1,4)<->(4,1)
            missing: []
            extra: ["(1,4)<->(4,1)", "(4,1)<->(1,4)"]
            hints:
              - id: sees-through-bishops
                message: Your bishops may be seeing through one another. What should happen when three stand on one diagonal?
    GradeProblemReply:
      description: The score, and a verdict for each case. It is shown for bishops.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Grade"}
          example:
            passed: 1
            total: 2
            score: 0.5
            hints:
              - id: sees-through-bishops
                message: Your bishops may be seeing through one another. What should happen when three stand on one diagonal?
            patterns: []
            results:
              - name: sample-1
                verdict: wrong_answer
                message: Line 2 is not in the answer. The output has 2 extra lines. Any order is right.
                line: 2
                actual: (1,4)<->(4,1)
                missing: []
                extra: ["(1,4)<->(4,1)", "(4,1)<->(1,4)"]
                hints:
                  - id: sees-through-bishops
                    message: Your bishops may be seeing through one another. What should happen when three stand on one diagonal?
              - name: sample-2
                verdict: accepted
                message: The output is right.
                hints: []
    GetProblemTestsReply:
      description: The tests, with their answers. The example has count=1. It is shown for bishops.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Suite"}
          example:
            problem: bishops
            seed: "0"
            generator: 2
            tests:
              - name: sample-1
                input: |
                  4 5
                  ...X.
                  ..X..
                  ...XX
                  X....
                output: |
                  (1,4)<->(2,3)
                  (2,3)<->(3,4)
                  (2,3)<->(4,1)
                  (2,3)<->(1,4)
                  (3,4)<->(2,3)
                  (4,1)<->(2,3)
    GetProblemInputsReply:
      description: The inputs. The example has a sample in place of them. It is shown for bishops.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/InputSet"}
          example:
            problem: bishops
            seed: "0"
            generator: 2
            fingerprint: 5f1d3a9c0b7e2468
            inputs:
              - name: input-1
                input: |
                  4 5
                  ...X.
                  ..X..
                  ...XX
                  X....
    ShrinkProblemReply:
      description: "The inputs: none where this one is the smallest. It is shown for bishops."
      content:
        application/json:
          schema: {$ref: "#/components/schemas/SmallerInputs"}
          example:
            inputs:
              - |
                1 1
                .
              - |
                1 1
                X
              - |
                2 1
                .
                .
              - |
                2 1
                .
                X
              - |
                2 1
                X
                .
    GetProblemStatementReply:
      description: The statement. The HTML example has fragment=true. It is shown for bishops.
      content:
        text/html:
          schema: {type: string}
          example: >
            <article class="statement" lang="en">

            <h1>Threatening bishops</h1>

            <p>Some bishops stand on a rectangular board. Two of them threaten each other when they are on the same
            diagonal and no other bishop stands between them. List all the threats.</p>

            <p>Rows are numbered from 1, top to bottom, and columns from 1, left to right.</p>

            <p>Read from standard input, and write to standard output.</p>

            <h2>Input</h2>

            <p>The first line holds the number of rows <code>R</code> and the number of columns <code>C</code>. Then
            come <code>R</code> lines of <code>C</code> characters each: <code>X</code> is a bishop, and <code>.</code>
            is an empty square.</p>

            <h2>Output</h2>

            <p>One line <code>(r1,c1)&lt;-&gt;(r2,c2)</code>, with no spaces, for each bishop at row <code>r1</code> and
            column <code>c1</code> that threatens one at row <code>r2</code> and column <code>c2</code>. Each pair thus
            appears twice, once from each side. The lines may come in any order. If there is no threat, print
            nothing.</p>

            <h2>Limits</h2>

            <ul><li>1 ≤ <code>R</code> ≤ 50</li><li>1 ≤ <code>C</code> ≤ 50</li></ul>

            <h2>Samples</h2>

            <table class="samples"><thead><tr><th scope="col">Input</th><th scope="col">Output</th></tr></thead><tbody>

            <tr><td><pre>4 5

            ...X.

            ..X..

            ...XX

            X....

            </pre></td><td><pre>(1,4)&lt;-&gt;(2,3)

            (2,3)&lt;-&gt;(3,4)

            (2,3)&lt;-&gt;(4,1)

            (2,3)&lt;-&gt;(1,4)

            (3,4)&lt;-&gt;(2,3)

            (4,1)&lt;-&gt;(2,3)

            </pre></td></tr>

            <tr><td><pre>6 11

            .....X.....

            ...........

            ...........

            ...........

            ...........

            XXXXXXXXXXX

            </pre></td><td><pre>(1,6)&lt;-&gt;(6,11)

            (1,6)&lt;-&gt;(6,1)

            (6,1)&lt;-&gt;(1,6)

            (6,11)&lt;-&gt;(1,6)

            </pre></td></tr>

            <tr><td><pre>3 3

            XXX

            XXX

            XXX

            </pre></td><td><pre>(1,1)&lt;-&gt;(2,2)

            (1,2)&lt;-&gt;(2,3)

            (1,2)&lt;-&gt;(2,1)

            (1,3)&lt;-&gt;(2,2)

            (2,1)&lt;-&gt;(3,2)

            (2,1)&lt;-&gt;(1,2)

            (2,2)&lt;-&gt;(3,3)

            (2,2)&lt;-&gt;(3,1)

            (2,2)&lt;-&gt;(1,3)

            (2,2)&lt;-&gt;(1,1)

            (2,3)&lt;-&gt;(3,2)

            (2,3)&lt;-&gt;(1,2)

            (3,1)&lt;-&gt;(2,2)

            (3,2)&lt;-&gt;(2,3)

            (3,2)&lt;-&gt;(2,1)

            (3,3)&lt;-&gt;(2,2)

            </pre></td></tr>

            <tr><td><pre>1 1

            .

            </pre></td><td>(no output)</td></tr>

            </tbody></table>

            <p class="credit">Source: Jutge.org, problem P67340. Retold by answerkey.</p>

            </article>
        text/markdown:
          schema: {type: string}
          example: >
            # Threatening bishops


            Some bishops stand on a rectangular board. Two of them threaten each other when they are on the same
            diagonal and no other bishop stands between them. List all the threats.


            Rows are numbered from 1, top to bottom, and columns from 1, left to right.


            Read from standard input, and write to standard output.


            ## Input


            The first line holds the number of rows `R` and the number of columns `C`. Then come `R` lines of `C`
            characters each: `X` is a bishop, and `.` is an empty square.


            ## Output


            One line `(r1,c1)<->(r2,c2)`, with no spaces, for each bishop at row `r1` and column `c1` that threatens one
            at row `r2` and column `c2`. Each pair thus appears twice, once from each side. The lines may come in any
            order. If there is no threat, print nothing.


            ## Limits


            - 1 ≤ `R` ≤ 50

            - 1 ≤ `C` ≤ 50


            ## Samples


            ### Input 1


            ```

            4 5

            ...X.

            ..X..

            ...XX

            X....

            ```


            ### Output 1


            ```

            (1,4)<->(2,3)

            (2,3)<->(3,4)

            (2,3)<->(4,1)

            (2,3)<->(1,4)

            (3,4)<->(2,3)

            (4,1)<->(2,3)

            ```


            ### Input 2


            ```

            6 11

            .....X.....

            ...........

            ...........

            ...........

            ...........

            XXXXXXXXXXX

            ```


            ### Output 2


            ```

            (1,6)<->(6,11)

            (1,6)<->(6,1)

            (6,1)<->(1,6)

            (6,11)<->(1,6)

            ```


            ### Input 3


            ```

            3 3

            XXX

            XXX

            XXX

            ```


            ### Output 3


            ```

            (1,1)<->(2,2)

            (1,2)<->(2,3)

            (1,2)<->(2,1)

            (1,3)<->(2,2)

            (2,1)<->(3,2)

            (2,1)<->(1,2)

            (2,2)<->(3,3)

            (2,2)<->(3,1)

            (2,2)<->(1,3)

            (2,2)<->(1,1)

            (2,3)<->(3,2)

            (2,3)<->(1,2)

            (3,1)<->(2,2)

            (3,2)<->(2,3)

            (3,2)<->(2,1)

            (3,3)<->(2,2)

            ```


            ### Input 4


            ```

            1 1

            .

            ```


            ### Output 4


            (no output)


            Source: Jutge.org, problem P67340. Retold by answerkey.
    GetProblemReply:
      description: The problem. It is shown for bishops.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/ProblemDetail"}
          example:
            id: bishops
            title: Threatening bishops
            summary: List every pair of bishops that share a diagonal with no bishop between them, in both directions.
            source: Jutge.org P67340
            links:
              self: /v1/problems/bishops
              solve: /v1/problems/bishops/solve
              check: /v1/problems/bishops/check
              grade: /v1/problems/bishops/grade
              tests: /v1/problems/bishops/tests
              inputs: /v1/problems/bishops/inputs
              shrink: /v1/problems/bishops/shrink
              statement: /v1/problems/bishops/statement
              exports: /v1/problems/bishops/exports
              testsZip: /v1/problems/bishops/exports/tests.zip
              icpcZip: /v1/problems/bishops/exports/icpc.zip
              hydroZip: /v1/problems/bishops/exports/hydro.zip
              coderunnerXml: /v1/problems/bishops/exports/coderunner.xml
            limits:
              contest:
                rows:
                  min: 1
                  max: 50
                cols:
                  min: 1
                  max: 50
                cells:
                  min: 1
                  max: 2500
              service:
                rows:
                  min: 1
                  max: 100000
                cols:
                  min: 1
                  max: 100000
                cells:
                  min: 1
                  max: 1000000
            contestRules: []
            hasPicture: true
            hasExplanation: true
            hasEveryAnswer: true
            testCount: 20
            generator: 2
            options:
              {}
            samples:
              - input: |
                  4 5
                  ...X.
                  ..X..
                  ...XX
                  X....
                output: |
                  (1,4)<->(2,3)
                  (2,3)<->(3,4)
                  (2,3)<->(4,1)
                  (2,3)<->(1,4)
                  (3,4)<->(2,3)
                  (4,1)<->(2,3)
              - input: |
                  6 11
                  .....X.....
                  ...........
                  ...........
                  ...........
                  ...........
                  XXXXXXXXXXX
                output: |
                  (1,6)<->(6,11)
                  (1,6)<->(6,1)
                  (6,1)<->(1,6)
                  (6,11)<->(1,6)
              - input: |
                  3 3
                  XXX
                  XXX
                  XXX
                output: |
                  (1,1)<->(2,2)
                  (1,2)<->(2,3)
                  (1,2)<->(2,1)
                  (1,3)<->(2,2)
                  (2,1)<->(3,2)
                  (2,1)<->(1,2)
                  (2,2)<->(3,3)
                  (2,2)<->(3,1)
                  (2,2)<->(1,3)
                  (2,2)<->(1,1)
                  (2,3)<->(3,2)
                  (2,3)<->(1,2)
                  (3,1)<->(2,2)
                  (3,2)<->(2,3)
                  (3,2)<->(2,1)
                  (3,3)<->(2,2)
              - input: |
                  1 1
                  .
                output: ""
            jsonSample:
              board: [...X., ..X.., ...XX, X....]
            schemas:
              input:
                type: object
                properties:
                  board:
                    description: "A string for each row, top first: X (or x) is a bishop, and . an empty square. Rows have equal length,
                      with at most 1000000 cells in all."
                    type: array
                    minItems: 1
                    maxItems: 100000
                    items:
                      type: string
                      minLength: 1
                      maxLength: 100000
                      pattern: ^[Xx.]*$
                required: [board]
                additionalProperties: false
              output:
                type: object
                properties:
                  threats:
                    description: Every threat, in both directions.
                    type: array
                    items:
                      type: object
                      properties:
                        from:
                          description: "[row, col], from 1."
                          type: array
                          items: {type: integer}
                          minItems: 2
                          maxItems: 2
                        to:
                          description: "[row, col], from 1."
                          type: array
                          items: {type: integer}
                          minItems: 2
                          maxItems: 2
                      required: [from, to]
                  explanation:
                    description: Only with ?explain=true.
                    type: object
                    properties:
                      diagonals:
                        type: array
                        items:
                          type: array
                          items:
                            type: array
                            items: {type: integer}
                            minItems: 2
                            maxItems: 2
                            description: "[row, col], from 1."
                        description: The bishops, top first, of each diagonal that holds two or more. Each threatens just those next to it in a
                          list. Diagonals that run down to the right come first, then those that run down to the left.
                    required: [diagonals]
                required: [threats]
    ListProblemExportsReply:
      description: Every system, with its export or the reason that it has none. It is shown for bishops.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/ExportList"}
          example:
            exports:
              - system: moodle
                name: Moodle (CodeRunner)
                path: /v1/problems/bishops/exports/coderunner.xml
                hasLimits: true
    ExportProblemTestsReply:
      description: 01.in, 01.out and so on, in no folder, with what the chosen judge needs.
      content:
        application/zip:
          schema:
            type: string
            contentMediaType: application/zip
    ExportProblemIcpcReply:
      description: "A legacy ICPC problem package: statement, tests, validators and a solution."
      content:
        application/zip:
          schema:
            type: string
            contentMediaType: application/zip
    ExportProblemHydroReply:
      description: "A Hydro problem: statements, tests, limits and a checker."
      content:
        application/zip:
          schema:
            type: string
            contentMediaType: application/zip
    ExportProblemCoderunnerReply:
      description: Moodle XML. The example is the file's first lines. It is shown for bishops.
      content:
        application/xml:
          schema: {type: string}
          example: |
            <?xml version="1.0" encoding="UTF-8"?>
            <quiz>
            <question type="coderunner">
            <name>
            <text><![CDATA[Threatening bishops]]></text>
            </name>
    NotModified:
      description: The ETag in If-None-Match is current.
    Error400:
      description: A bad query, or a body that is not valid JSON, multipart or text.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/ApiError"}
          example:
            type: urn:answerkey:error:invalid-query
            title: Invalid query
            status: 400
            detail: Found the unknown option "fromat". The nearest known one is "format"; this route takes format.
    Error401:
      description: The route needs a key, and this request has none of the server's.
      headers:
        WWW-Authenticate:
          schema: {type: string}
          example: Bearer realm="answerkey"
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/ApiError"}
          example:
            type: urn:answerkey:error:unauthorized
            title: Key missing or wrong
            status: 401
            detail: "This route needs a key; send one as Authorization: Bearer <key>."
    Error403:
      description: The key is a student's, and this route gives answers away.
      headers:
        WWW-Authenticate:
          schema: {type: string}
          example: Bearer realm="answerkey", error="insufficient_scope"
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/ApiError"}
          example:
            type: urn:answerkey:error:forbidden
            title: Not open to a student's key
            status: 403
            detail: Found a student's key, and this route gives answers away. Such a key can get inputs, check and grade.
    Error404:
      description: No such problem or route. The nearest is named.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/ApiError"}
          example:
            type: urn:answerkey:error:not-found
            title: Not found
            status: 404
            detail: There is no problem "bishop". The nearest id is "bishops"; /v1/problems lists them all.
    Error405:
      description: The route takes another method; see Allow.
      headers:
        Allow:
          schema: {type: string}
          example: POST, OPTIONS
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/ApiError"}
          example:
            type: urn:answerkey:error:method-not-allowed
            title: Method not allowed
            status: 405
            detail: Found GET; /v1/problems/bishops/solve allows POST, OPTIONS.
    Error406:
      description: No format that Accept allows.
      headers:
        Vary:
          schema: {type: string}
          example: Accept
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/ApiError"}
          example:
            type: urn:answerkey:error:not-acceptable
            title: Not acceptable
            status: 406
            detail: 'Found Accept: "text/csv"; expected it to allow application/json or text/plain, with a q-value above 0.'
    Error409:
      description: The fingerprint is not that of the inputs which the seed now gives.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/ApiError"}
          example:
            type: urn:answerkey:error:stale-inputs
            title: The inputs have changed
            status: 409
            detail: "Found the fingerprint of other inputs than this seed, count and generator now give, so nothing was judged. If
              you sent the right ones, the problem was edited: get the inputs again."
    Error412:
      description: If-Match lists no current ETag.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/ApiError"}
          example:
            type: urn:answerkey:error:precondition-failed
            title: Precondition failed
            status: 412
            detail: Found an If-Match that lists no current ETag of this route.
    Error413:
      description: The body is over 8 MiB.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/ApiError"}
          example:
            type: urn:answerkey:error:body-too-large
            title: Body too large
            status: 413
            detail: The body is over the limit of 8 MiB (8388608 bytes).
    Error415:
      description: The body's type is not one that this route reads.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/ApiError"}
          example:
            type: urn:answerkey:error:unsupported-media-type
            title: Unsupported media type
            status: 415
            detail: Found Content-Type "text/xml"; expected application/json, text/plain, application/octet-stream,
              application/x-www-form-urlencoded or multipart/form-data.
    Error422:
      description: The input is faulty or outside the limits, or an export would grade wrongly.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/ApiError"}
          example:
            type: urn:answerkey:error:invalid-input
            title: Invalid input
            status: 422
            detail: 'At line 1, column 3: Found "1.5"; expected an integer for the number of columns.'
            errors:
              - code: not_an_integer
                detail: Found "1.5"; expected an integer for the number of columns.
                line: 1
                column: 3
    Error429:
      description: The rate limit is used up; see Retry-After.
      headers:
        Retry-After:
          schema: {type: string}
          example: "10"
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/ApiError"}
          example:
            type: urn:answerkey:error:rate-limited
            title: Too many requests
            status: 429
            detail: Too many requests from this key or address. Try again in 10 s.
    Error500:
      description: A bug in the service.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/ApiError"}
          example:
            type: urn:answerkey:error:internal
            title: Internal error
            status: 500
            detail: This is a bug on the server, perhaps in the code of one of its problems, and not in your request. Tell whoever
              runs it, with the X-Request-Id. For an author, `answerkey verify` shows what fails.
    Error503:
      description: The body is large, and its turn did not come; see Retry-After.
      headers:
        Retry-After:
          schema: {type: string}
          example: "5"
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/ApiError"}
          example:
            type: urn:answerkey:error:busy
            title: Busy with other large requests
            status: 503
            detail: The server is busy with other large requests. Try again in 5 s.
