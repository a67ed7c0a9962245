# Made by `npm run openapi`. Do not edit.

openapi: 3.1.0
info:
  title: answerkey
  version: 0.1.0
  description: >-
    The right output for your input to a programming exercise.


    Send an input as JSON or as judge text, in a body of at most 8 MiB. Errors are RFC 9457 problem details that name
    the place and the cause. An unknown or repeated query option is an error.
servers:
  - url: /
    description: The server that serves this document.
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
      tags:
        - service
      summary: List the problems
      security: []
      parameters:
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      responses:
        "200":
          description: Every problem.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProblemList"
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
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /health:
    get:
      operationId: getHealth
      tags:
        - service
      summary: Liveness and version
      security: []
      responses:
        "200":
          description: The service is up.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Health"
              example:
                status: ok
                version: 0.1.0
        "304":
          $ref: "#/components/responses/NotModified"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/exports/coderunner.xml:
    get:
      operationId: exportCoderunnerBank
      tags:
        - service
      summary: A question bank for Moodle CodeRunner
      description: Problems times count may be at most 600. A problem's own options apply to it alone.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: problems
          in: query
          description: Problem ids with commas between them, in the order wanted. By default, all.
          schema:
            type: string
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The version of every problem's generator; by default, each one's newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: type
          in: query
          description: The CodeRunner question type. Under multilanguage, each student picks C, C++, Java or Python.
          schema:
            type: string
            enum:
              - python3
              - multilanguage
            default: python3
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      responses:
        "200":
          description: Moodle XML, with a category. The example is the file's first lines.
          content:
            application/xml:
              schema:
                type: string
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
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/bishops/solve:
    post:
      operationId: solveBishops
      tags:
        - bishops
      summary: Solve
      description: List every pair of bishops that share a diagonal with no bishop between them, in both directions. Send the
        input as JSON or as judge text.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: format
          in: query
          description: The reply's format. It wins over Accept; with neither, the reply mirrors the request. `svg` is a picture,
            for contest sizes.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
        - name: explain
          in: query
          description: Adds `explanation`, evidence that a reader can verify, and selects JSON. For contest sizes.
          schema:
            type: boolean
            default: false
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BishopsInput"
            example:
              board:
                - ...X.
                - ..X..
                - ...XX
                - X....
          text/plain:
            schema:
              type: string
            example: |
              4 5
              ...X.
              ..X..
              ...XX
              X....
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
              schema:
                $ref: "#/components/schemas/BishopsOutput"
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
              schema:
                type: string
              example: |
                (1,4)<->(2,3)
                (2,3)<->(3,4)
                (2,3)<->(4,1)
                (2,3)<->(1,4)
                (3,4)<->(2,3)
                (4,1)<->(2,3)
            image/svg+xml:
              schema:
                type: string
              example: >
                <svg xmlns="http://www.w3.org/2000/svg" role="img" width="440" height="435" viewBox="0 0 440
                435"><title>6 threats</title><desc>The 4×5 board has 5 bishops, with 3 pairs on a diagonal and no bishop
                in between. Each such pair makes two threats, one each way.</desc><rect x="0.5" y="0.5" width="439"
                height="434" rx="10" fill="#fff" stroke="#c5ccd6"/><g font-family="system-ui,sans-serif"
                text-anchor="middle" fill="#1c2430" stroke-linecap="round" stroke-linejoin="round"><g
                font-weight="bold"><g transform="translate(20 14)"><g font-size="18" text-anchor="start"><text x="0"
                y="20">6 threats</text></g></g></g><g fill="#566173"><g transform="translate(20 41)"><g font-size="13"
                text-anchor="start"><text x="0" y="14.5">The 4×5 board has 5 bishops, with 3 pairs on a
                diagonal</text><text x="0" y="34.5">and no bishop in between. Each such pair makes two</text><text x="0"
                y="54.5">threats, one each way.</text></g></g></g><g transform="translate(72 117)"><g
                transform="translate(16 20)"><g font-size="11" fill="#566173" text-anchor="end"><text x="-7"
                y="32">1</text><text x="-7" y="88">2</text><text x="-7" y="144">3</text><text x="-7"
                y="200">4</text></g><g font-size="11" fill="#566173"><text x="28" y="-7">1</text><text x="84"
                y="-7">2</text><text x="140" y="-7">3</text><text x="196" y="-7">4</text><text x="252"
                y="-7">5</text></g><path d="M0 56h280v56h-280zM0 168h280v56h-280zM56 0h56v224h-56zM168 0h56v224h-56z"
                fill="#e9edf3" fill-rule="evenodd"/><path d="M0 0h280v224h-280z" fill="none" stroke="#566173"
                stroke-width="1"/><path d="M156.63 100.63L179.37 123.37M177.67 116.58L179.37 123.37L172.58 121.67M158.33
                107.42L156.63 100.63L163.42 102.33M179.37 44.63L156.63 67.37M163.42 65.67L156.63 67.37L158.33
                60.58M172.58 46.33L179.37 44.63L177.67 51.42M123.37 100.63L44.63 179.37M51.42 177.67L44.63 179.37L46.33
                172.58M116.58 102.33L123.37 100.63L121.67 107.42" fill="none" stroke="#c2500a" stroke-width="2"/><g
                transform="translate(0 0) scale(1.4)"><path d="M140 20m0-11a2 2 0 1 1 .1 0zq3 2 4 4l-4 5 1 1 4-4q4 6-1
                10l1 3q5 0 5 4h-20q0-4 5-4l1-3q-7-7 4-16zM100 60m0-11a2 2 0 1 1 .1 0zq3 2 4 4l-4 5 1 1 4-4q4 6-1 10l1
                3q5 0 5 4h-20q0-4 5-4l1-3q-7-7 4-16zM140 100m0-11a2 2 0 1 1 .1 0zq3 2 4 4l-4 5 1 1 4-4q4 6-1 10l1 3q5 0
                5 4h-20q0-4 5-4l1-3q-7-7 4-16zM20 140m0-11a2 2 0 1 1 .1 0zq3 2 4 4l-4 5 1 1 4-4q4 6-1 10l1 3q5 0 5
                4h-20q0-4 5-4l1-3q-7-7 4-16z" fill="#1c2430" stroke="#1c2430" stroke-width="1.3"/></g><g
                transform="translate(0 0) scale(1.4)"><path d="M180 100m0-11a2 2 0 1 1 .1 0zq3 2 4 4l-4 5 1 1 4-4q4 6-1
                10l1 3q5 0 5 4h-20q0-4 5-4l1-3q-7-7 4-16z" fill="#fff" stroke="#1c2430"
                stroke-width="1.3"/></g></g></g><g><g transform="translate(20 373)"><g transform="translate(14 12)"><g
                transform="translate(0 0) scale(0.7)"><path d="M0 0m0-11a2 2 0 1 1 .1 0zq3 2 4 4l-4 5 1 1 4-4q4 6-1 10l1
                3q5 0 5 4h-20q0-4 5-4l1-3q-7-7 4-16z" fill="#1c2430" stroke="#1c2430" stroke-width="1.3"/></g></g><g
                transform="translate(176 12)"><g transform="translate(0 0) scale(0.7)"><path d="M0 0m0-11a2 2 0 1 1 .1
                0zq3 2 4 4l-4 5 1 1 4-4q4 6-1 10l1 3q5 0 5 4h-20q0-4 5-4l1-3q-7-7 4-16z" fill="#fff" stroke="#1c2430"
                stroke-width="1.3"/></g></g><g transform="translate(14 36)"><path d="M-10 0L10 0M4 -3.6L10 0L4 3.6M-4
                3.6L-10 0L-4 -3.6" fill="none" stroke="#c2500a" stroke-width="2"/></g><g font-size="12"
                text-anchor="start"><text x="34" y="16.5">threatened bishop</text><text x="196" y="16.5">safe
                bishop</text><text x="34" y="40.5">a threat each way</text></g></g></g></g></svg>
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/bishops/check:
    post:
      operationId: checkBishops
      tags:
        - bishops
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CheckRequest"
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
              required:
                - input
                - output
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
        "200":
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CheckResult"
              example:
                verdict: wrong_answer
                message: Line 2 is not in the answer. The output has 2 extra lines. Any order is right.
                line: 2
                actual: (1,4)<->(4,1)
                missing: []
                extra:
                  - (1,4)<->(4,1)
                  - (4,1)<->(1,4)
                hints:
                  - id: sees-through-bishops
                    message: Your bishops may be seeing through one another. What should happen when three stand on one diagonal?
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/bishops/grade:
    post:
      operationId: gradeBishops
      tags:
        - bishops
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole
        request. The inputs may total at most 1000000 cells.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/GradeRequest"
                - $ref: "#/components/schemas/SeededGradeRequest"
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
        "200":
          description: The score, and a verdict for each case.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Grade"
              example:
                passed: 1
                total: 2
                score: 0.5
                hints:
                  - id: sees-through-bishops
                    message: Your bishops may be seeing through one another. What should happen when three stand on one diagonal?
                results:
                  - name: sample-1
                    verdict: wrong_answer
                    message: Line 2 is not in the answer. The output has 2 extra lines. Any order is right.
                    line: 2
                    actual: (1,4)<->(4,1)
                    missing: []
                    extra:
                      - (1,4)<->(4,1)
                      - (4,1)<->(1,4)
                    hints:
                      - id: sees-through-bishops
                        message: Your bishops may be seeing through one another. What should happen when three stand on one diagonal?
                  - name: sample-2
                    verdict: accepted
                    message: The output is right.
                    hints: []
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "409":
          $ref: "#/components/responses/Error409"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/bishops/tests:
    get:
      operationId: getBishopsTests
      tags:
        - bishops
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
      responses:
        "200":
          description: The tests, with their answers. The example has count=1.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Suite"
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
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/bishops/inputs:
    get:
      operationId: getBishopsInputs
      tags:
        - bishops
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many inputs. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 6
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
      responses:
        "200":
          description: The inputs. The example has a sample in place of them.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InputSet"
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
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/bishops/shrink:
    post:
      operationId: shrinkBishops
      tags:
        - bishops
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BishopsInput"
            example:
              board:
                - X
                - X
          text/plain:
            schema:
              type: string
            example: |
              2 1
              X
              X
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
        "200":
          description: "The inputs: none where this one is the smallest."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SmallerInputs"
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
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/bishops/statement:
    get:
      operationId: getBishopsStatement
      tags:
        - bishops
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - name: format
          in: query
          description: It wins over Accept; with neither, HTML.
          schema:
            type: string
            enum:
              - html
              - markdown
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: fragment
          in: query
          description: "For HTML: only the <article>, with no style, to go inside your own page."
          schema:
            type: boolean
            default: false
      responses:
        "200":
          description: The statement. The HTML example has fragment=true.
          content:
            text/html:
              schema:
                type: string
              example: >
                <article class="statement" lang="en">

                <h1>Threatening bishops</h1>

                <p>Some bishops stand on a rectangular board. Two of them threaten each other when they are on the same
                diagonal and no other bishop stands between them. List all the threats.</p>

                <p>Rows are numbered from 1, top to bottom, and columns from 1, left to right.</p>

                <p>Read from standard input, and write to standard output.</p>

                <h2>Input</h2>

                <p>The first line holds the number of rows <code>R</code> and the number of columns <code>C</code>. Then
                come <code>R</code> lines of <code>C</code> characters each: <code>X</code> is a bishop, and
                <code>.</code> is an empty square.</p>

                <h2>Output</h2>

                <p>One line <code>(r1,c1)&lt;-&gt;(r2,c2)</code>, with no spaces, for each bishop at row <code>r1</code>
                and column <code>c1</code> that threatens one at row <code>r2</code> and column <code>c2</code>. Each
                pair thus appears twice, once from each side. The lines may come in any order. If there is no threat,
                print nothing.</p>

                <h2>Limits</h2>

                <ul><li>1 ≤ <code>R</code> ≤ 50</li><li>1 ≤ <code>C</code> ≤ 50</li></ul>

                <h2>Samples</h2>

                <table class="samples"><thead><tr><th scope="col">Input</th><th
                scope="col">Output</th></tr></thead><tbody>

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
              schema:
                type: string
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


                One line `(r1,c1)<->(r2,c2)`, with no spaces, for each bishop at row `r1` and column `c1` that threatens
                one at row `r2` and column `c2`. Each pair thus appears twice, once from each side. The lines may come
                in any order. If there is no threat, print nothing.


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
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/bishops:
    get:
      operationId: getBishops
      tags:
        - bishops
      summary: Limits, samples and schemas
      security: []
      parameters:
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      responses:
        "200":
          description: The problem.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProblemDetail"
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
                generator: 2
                options: {}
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
                  board:
                    - ...X.
                    - ..X..
                    - ...XX
                    - X....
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
                    required:
                      - board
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
                              prefixItems:
                                - type: integer
                                - type: integer
                              items: false
                              minItems: 2
                              maxItems: 2
                            to:
                              description: "[row, col], from 1."
                              type: array
                              prefixItems:
                                - type: integer
                                - type: integer
                              items: false
                              minItems: 2
                              maxItems: 2
                          required:
                            - from
                            - to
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
                                prefixItems:
                                  - type: integer
                                  - type: integer
                                items: false
                                minItems: 2
                                maxItems: 2
                                description: "[row, col], from 1."
                            description: The bishops, top first, of each diagonal that holds two or more. Each threatens just those next to it in a
                              list. Diagonals that run down to the right come first, then those that run down to the
                              left.
                        required:
                          - diagonals
                    required:
                      - threats
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/bishops/exports:
    get:
      operationId: listBishopsExports
      tags:
        - bishops
      summary: Which export fits which system
      security: []
      responses:
        "200":
          description: Every system, with its export or the reason that it has none.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExportList"
              example:
                exports:
                  - system: moodle
                    name: Moodle (CodeRunner)
                    path: /v1/problems/bishops/exports/coderunner.xml
                    hasLimits: true
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/bishops/exports/tests.zip:
    get:
      operationId: exportBishopsTests
      tags:
        - bishops
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: It changes nothing here, but lets one query serve every export.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: for
          in: query
          description: The judge whose layout is wanted. By default, only the tests.
          schema:
            type: string
            enum:
              - qingdao
              - dmoj
              - luogu
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: 01.in, 01.out and so on, in no folder, with what the chosen judge needs.
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/bishops/exports/icpc.zip:
    get:
      operationId: exportBishopsIcpc
      tags:
        - bishops
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: "A legacy ICPC problem package: statement, tests, validators and a solution."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/bishops/exports/hydro.zip:
    get:
      operationId: exportBishopsHydro
      tags:
        - bishops
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: "A Hydro problem: statements, tests, limits and a checker."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/bishops/exports/coderunner.xml:
    get:
      operationId: exportBishopsCoderunner
      tags:
        - bishops
      summary: A question for Moodle CodeRunner
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: type
          in: query
          description: The CodeRunner question type. Under multilanguage, each student picks C, C++, Java or Python.
          schema:
            type: string
            enum:
              - python3
              - multilanguage
            default: python3
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: Moodle XML. The example is the file's first lines.
          content:
            application/xml:
              schema:
                type: string
              example: |
                <?xml version="1.0" encoding="UTF-8"?>
                <quiz>
                <question type="coderunner">
                <name>
                <text><![CDATA[Threatening bishops]]></text>
                </name>
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/knight/solve:
    post:
      operationId: solveKnight
      tags:
        - knight
      summary: Solve
      description: List the squares of an 8×8 board that a knight reaches in one move, or say that it is off the board. Send
        the input as JSON or as judge text.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: format
          in: query
          description: The reply's format. It wins over Accept; with neither, the reply mirrors the request. `svg` is a picture,
            for contest sizes.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
        - name: explain
          in: query
          description: Adds `explanation`, evidence that a reader can verify, and selects JSON. For contest sizes.
          schema:
            type: boolean
            default: false
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/KnightInput"
            example:
              row: 2
              col: 8
          text/plain:
            schema:
              type: string
            example: |
              2 8
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
              schema:
                $ref: "#/components/schemas/KnightOutput"
              example:
                valid: true
                moves: [[1, 6], [3, 6], [4, 7]]
            text/plain:
              schema:
                type: string
              example: |
                1 6
                3 6
                4 7
            image/svg+xml:
              schema:
                type: string
              example: >
                <svg xmlns="http://www.w3.org/2000/svg" role="img" width="496" height="563" viewBox="0 0 496
                563"><title>3 moves from (2,8)</title><desc>A knight jumps two squares one way and one square the other.
                Of its 8 jumps, 3 stay on the board: (1,6), (3,6), (4,7).</desc><rect x="0.5" y="0.5" width="495"
                height="562" rx="10" fill="#fff" stroke="#c5ccd6"/><g font-family="system-ui,sans-serif"
                text-anchor="middle" fill="#1c2430" stroke-linecap="round" stroke-linejoin="round"><g
                font-weight="bold"><g transform="translate(20 14)"><g font-size="18" text-anchor="start"><text x="0"
                y="20">3 moves from (2,8)</text></g></g></g><g fill="#566173"><g transform="translate(20 41)"><g
                font-size="13" text-anchor="start"><text x="0" y="14.5">A knight jumps two squares one way and one
                square the other. Of</text><text x="0" y="34.5">its 8 jumps, 3 stay on the board: (1,6), (3,6),
                (4,7).</text></g></g></g><g transform="translate(20 97)"><g transform="translate(16 20)"><g
                font-size="11" fill="#566173" text-anchor="end"><text x="-7" y="70">1</text><text x="-7"
                y="114">2</text><text x="-7" y="158">3</text><text x="-7" y="202">4</text><text x="-7"
                y="246">5</text><text x="-7" y="290">6</text><text x="-7" y="334">7</text><text x="-7"
                y="378">8</text></g><g font-size="11" fill="#566173"><text x="22" y="-7">1</text><text x="66"
                y="-7">2</text><text x="110" y="-7">3</text><text x="154" y="-7">4</text><text x="198"
                y="-7">5</text><text x="242" y="-7">6</text><text x="286" y="-7">7</text><text x="330"
                y="-7">8</text></g><path d="M0 88h352v44h-352zM0 176h352v44h-352zM0 264h352v44h-352zM0
                352h352v44h-352zM44 44h44v352h-44zM132 44h44v352h-44zM220 44h44v352h-44zM308 44h44v352h-44z"
                fill="#e9edf3" fill-rule="evenodd"/><path d="M0 44h352v352h-352z" fill="none" stroke="#566173"
                stroke-width="1"/><path d="M320.16 90.32L292.26 34.52M339.84 90.32L367.74 34.52M349.68 100.16L405.48
                72.26M349.68 119.84L405.48 147.74M339.84 129.68L367.74 185.48" fill="none" stroke="#566173"
                stroke-width="1" stroke-dasharray="4 3" stroke-linecap="butt"/><path d="M279 15l14 14m0-14l-14 14M367
                15l14 14m0-14l-14 14M411 59l14 14m0-14l-14 14M411 147l14 14m0-14l-14 14M367 191l14 14m0-14l-14 14"
                fill="none" stroke="#c01c35" stroke-width="2.5"/><path d="M234 49h16q9 0 9 9v16q0 9-9 9h-16q-9
                0-9-9v-16q0-9 9-9zM234 137h16q9 0 9 9v16q0 9-9 9h-16q-9 0-9-9v-16q0-9 9-9zM278 181h16q9 0 9 9v16q0 9-9
                9h-16q-9 0-9-9v-16q0-9 9-9z" fill="#cdeedd" stroke="#0b7552"/><path d="M310.32 100.16L261.68
                75.84M265.43 81.74L261.68 75.84L268.65 75.3M310.32 119.84L261.68 144.16M268.65 144.7L261.68
                144.16L265.43 138.26M320.16 129.68L295.84 178.32M301.74 174.57L295.84 178.32L295.3 171.35" fill="none"
                stroke="#0b7552" stroke-width="2"/><g font-size="13"><text x="242" y="70.5">1,6</text><text x="242"
                y="158.5">3,6</text><text x="286" y="202.5">4,7</text></g><path d="M320 90h20q10 0 10 10v20q0 10-10
                10h-20q-10 0-10-10v-20q0-10 10-10z" fill="#d3e4fa" stroke="#1d5fbf"/><g transform="translate(330
                110)"><path d="M-9 15q0-8 8-14q-4 0-7 3q-5 1-5-4l8-11v-5l4 4q14 1 13 27zM-5-6a1.4 1.4 0 1 0 0-.1z"
                fill-rule="evenodd"/></g></g></g><g><g transform="translate(20 525)"><g transform="translate(14 12)"><g
                transform="translate(0 0) scale(0.6)"><path d="M-9 15q0-8 8-14q-4 0-7 3q-5 1-5-4l8-11v-5l4 4q14 1 13
                27zM-5-6a1.4 1.4 0 1 0 0-.1z" fill-rule="evenodd"/></g></g><g transform="translate(126 12)"><path d="M-6
                -8h12q4 0 4 4v8q0 4-4 4h-12q-4 0-4-4v-8q0-4 4-4z" fill="#cdeedd" stroke="#0b7552"/></g><g
                transform="translate(304 12)"><path d="M-5 -5l10 10m0-10l-10 10" fill="none" stroke="#c01c35"
                stroke-width="2.5"/></g><g font-size="12" text-anchor="start"><text x="34" y="16.5">the
                knight</text><text x="146" y="16.5">a move: row, column</text><text x="324" y="16.5">off the
                board</text></g></g></g></g></svg>
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/knight/check:
    post:
      operationId: checkKnight
      tags:
        - knight
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CheckRequest"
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
              required:
                - input
                - output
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
        "200":
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CheckResult"
              example:
                verdict: wrong_answer
                message: Line 1 is not in the answer. The output has 5 extra lines. Any order is right.
                line: 1
                actual: 0 7
                missing: []
                extra:
                  - 0 7
                  - 0 9
                  - 1 10
                  - 3 10
                  - 4 9
                hints:
                  - id: jumps-off-the-board
                    message: You may be printing every jump, wherever it lands. What happens to a knight near an edge?
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/knight/grade:
    post:
      operationId: gradeKnight
      tags:
        - knight
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole request.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/GradeRequest"
                - $ref: "#/components/schemas/SeededGradeRequest"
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
        "200":
          description: The score, and a verdict for each case.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Grade"
              example:
                passed: 1
                total: 2
                score: 0.5
                hints:
                  - id: jumps-off-the-board
                    message: You may be printing every jump, wherever it lands. What happens to a knight near an edge?
                results:
                  - name: sample-1
                    verdict: wrong_answer
                    message: Line 1 is not in the answer. The output has 5 extra lines. Any order is right.
                    line: 1
                    actual: 0 7
                    missing: []
                    extra:
                      - 0 7
                      - 0 9
                      - 1 10
                      - 3 10
                      - 4 9
                    hints:
                      - id: jumps-off-the-board
                        message: You may be printing every jump, wherever it lands. What happens to a knight near an edge?
                  - name: sample-2
                    verdict: accepted
                    message: The output is right.
                    hints: []
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "409":
          $ref: "#/components/responses/Error409"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/knight/tests:
    get:
      operationId: getKnightTests
      tags:
        - knight
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
      responses:
        "200":
          description: The tests, with their answers. The example has count=1.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Suite"
              example:
                problem: knight
                seed: "0"
                generator: 2
                tests:
                  - name: sample-1
                    input: |
                      2 8
                    output: |
                      1 6
                      3 6
                      4 7
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/knight/inputs:
    get:
      operationId: getKnightInputs
      tags:
        - knight
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many inputs. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 6
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
      responses:
        "200":
          description: The inputs. The example has a sample in place of them.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InputSet"
              example:
                problem: knight
                seed: "0"
                generator: 2
                fingerprint: 5f1d3a9c0b7e2468
                inputs:
                  - name: input-1
                    input: |
                      2 8
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/knight/shrink:
    post:
      operationId: shrinkKnight
      tags:
        - knight
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/KnightInput"
            example:
              row: 0
              col: 0
          text/plain:
            schema:
              type: string
            example: |
              0 0
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
        "200":
          description: "The inputs: none where this one is the smallest."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SmallerInputs"
              example:
                inputs: []
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/knight/statement:
    get:
      operationId: getKnightStatement
      tags:
        - knight
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - name: format
          in: query
          description: It wins over Accept; with neither, HTML.
          schema:
            type: string
            enum:
              - html
              - markdown
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: fragment
          in: query
          description: "For HTML: only the <article>, with no style, to go inside your own page."
          schema:
            type: boolean
            default: false
      responses:
        "200":
          description: The statement. The HTML example has fragment=true.
          content:
            text/html:
              schema:
                type: string
              example: >
                <article class="statement" lang="en">

                <h1>Knight moves</h1>

                <p>A chess knight jumps two squares along a row or a column and then one square sideways. Given its
                position, list the squares of an 8×8 board that it can reach in one jump.</p>

                <p>The rows and the columns of the board are numbered from 1 to 8. The position given may be off the
                board.</p>

                <p>Read from standard input, and write to standard output.</p>

                <h2>Input</h2>

                <p>One line with two integers: the row <code>r</code> and the column <code>c</code> of the knight.</p>

                <h2>Output</h2>

                <p>If the position is off the board, the line <code>Invalid position</code>. Otherwise, one line for
                each square of the board that the knight reaches, with its row and its column separated by a space. The
                lines may come in any order.</p>

                <h2>Limits</h2>

                <ul><li>-100 ≤ <code>r, c</code> ≤ 100</li></ul>

                <h2>Samples</h2>

                <table class="samples"><thead><tr><th scope="col">Input</th><th
                scope="col">Output</th></tr></thead><tbody>

                <tr><td><pre>2 8

                </pre></td><td><pre>1 6

                3 6

                4 7

                </pre></td></tr>

                <tr><td><pre>3 4

                </pre></td><td><pre>1 3

                1 5

                2 2

                2 6

                4 2

                4 6

                5 3

                5 5

                </pre></td></tr>

                <tr><td><pre>1 1

                </pre></td><td><pre>2 3

                3 2

                </pre></td></tr>

                <tr><td><pre>1 9

                </pre></td><td><pre>Invalid position

                </pre></td></tr>

                </tbody></table>

                <p class="credit">Source: “Caballo de ajedrez”, an exercise of Universidad Técnica Federico Santa María.
                Retold by answerkey.</p>

                </article>
            text/markdown:
              schema:
                type: string
              example: >
                # Knight moves


                A chess knight jumps two squares along a row or a column and then one square sideways. Given its
                position, list the squares of an 8×8 board that it can reach in one jump.


                The rows and the columns of the board are numbered from 1 to 8. The position given may be off the board.


                Read from standard input, and write to standard output.


                ## Input


                One line with two integers: the row `r` and the column `c` of the knight.


                ## Output


                If the position is off the board, the line `Invalid position`. Otherwise, one line for each square of
                the board that the knight reaches, with its row and its column separated by a space. The lines may come
                in any order.


                ## Limits


                - -100 ≤ `r, c` ≤ 100


                ## Samples


                ### Input 1


                ```

                2 8

                ```


                ### Output 1


                ```

                1 6

                3 6

                4 7

                ```


                ### Input 2


                ```

                3 4

                ```


                ### Output 2


                ```

                1 3

                1 5

                2 2

                2 6

                4 2

                4 6

                5 3

                5 5

                ```


                ### Input 3


                ```

                1 1

                ```


                ### Output 3


                ```

                2 3

                3 2

                ```


                ### Input 4


                ```

                1 9

                ```


                ### Output 4


                ```

                Invalid position

                ```


                Source: “Caballo de ajedrez”, an exercise of Universidad Técnica Federico Santa María. Retold by
                answerkey.
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/knight:
    get:
      operationId: getKnight
      tags:
        - knight
      summary: Limits, samples and schemas
      security: []
      parameters:
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      responses:
        "200":
          description: The problem.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProblemDetail"
              example:
                id: knight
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
                limits:
                  contest:
                    coordinate:
                      min: -100
                      max: 100
                  service:
                    coordinate:
                      min: -9007199254740991
                      max: 9007199254740991
                contestRules: []
                hasPicture: true
                hasExplanation: true
                generator: 2
                options: {}
                samples:
                  - input: |
                      2 8
                    output: |
                      1 6
                      3 6
                      4 7
                  - input: |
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
                  - input: |
                      1 1
                    output: |
                      2 3
                      3 2
                  - input: |
                      1 9
                    output: |
                      Invalid position
                jsonSample:
                  row: 2
                  col: 8
                schemas:
                  input:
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
                    required:
                      - row
                      - col
                    additionalProperties: false
                  output:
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
                          prefixItems:
                            - type: integer
                            - type: integer
                          items: false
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
                              prefixItems:
                                - type: integer
                                - type: integer
                              items: false
                              minItems: 2
                              maxItems: 2
                              description: "[row, col], from 1."
                            description: Where the jumps that leave the board would land, in row-major order. With `moves` they make eight. Empty
                              when the knight is not on the board, since it then makes no jump.
                        required:
                          - offBoard
                    required:
                      - valid
                      - moves
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/knight/exports:
    get:
      operationId: listKnightExports
      tags:
        - knight
      summary: Which export fits which system
      security: []
      responses:
        "200":
          description: Every system, with its export or the reason that it has none.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExportList"
              example:
                exports:
                  - system: moodle
                    name: Moodle (CodeRunner)
                    path: /v1/problems/knight/exports/coderunner.xml
                    hasLimits: true
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/knight/exports/tests.zip:
    get:
      operationId: exportKnightTests
      tags:
        - knight
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: It changes nothing here, but lets one query serve every export.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: for
          in: query
          description: The judge whose layout is wanted. By default, only the tests.
          schema:
            type: string
            enum:
              - qingdao
              - dmoj
              - luogu
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: 01.in, 01.out and so on, in no folder, with what the chosen judge needs.
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/knight/exports/icpc.zip:
    get:
      operationId: exportKnightIcpc
      tags:
        - knight
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: "A legacy ICPC problem package: statement, tests, validators and a solution."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/knight/exports/hydro.zip:
    get:
      operationId: exportKnightHydro
      tags:
        - knight
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: "A Hydro problem: statements, tests, limits and a checker."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/knight/exports/coderunner.xml:
    get:
      operationId: exportKnightCoderunner
      tags:
        - knight
      summary: A question for Moodle CodeRunner
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: type
          in: query
          description: The CodeRunner question type. Under multilanguage, each student picks C, C++, Java or Python.
          schema:
            type: string
            enum:
              - python3
              - multilanguage
            default: python3
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: Moodle XML. The example is the file's first lines.
          content:
            application/xml:
              schema:
                type: string
              example: |
                <?xml version="1.0" encoding="UTF-8"?>
                <quiz>
                <question type="coderunner">
                <name>
                <text><![CDATA[Knight moves]]></text>
                </name>
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/is-valley/solve:
    post:
      operationId: solveIsValley
      tags:
        - is-valley
      summary: Solve
      description: Say whether a given cell of a matrix is strictly smaller than each of its neighbours. Send the input as
        JSON or as judge text.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: format
          in: query
          description: The reply's format. It wins over Accept; with neither, the reply mirrors the request. `svg` is a picture,
            for contest sizes.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
        - name: explain
          in: query
          description: Adds `explanation`, evidence that a reader can verify, and selects JSON. For contest sizes.
          schema:
            type: boolean
            default: false
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/IsValleyInput"
            example:
              matrix: [[9, 5, 5], [9, 4, 5], [8, 7, 6]]
              row: 2
              col: 2
          text/plain:
            schema:
              type: string
            example: |
              3 3
              9 5 5
              9 4 5
              8 7 6
              2 2
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
              schema:
                $ref: "#/components/schemas/IsValleyOutput"
              example:
                valley: true
            text/plain:
              schema:
                type: string
              example: |
                YES
            image/svg+xml:
              schema:
                type: string
              example: >
                <svg xmlns="http://www.w3.org/2000/svg" role="img" width="440" height="379" viewBox="0 0 440
                379"><title>(2,2) is a valley</title><desc>A valley is lower than all its neighbours, diagonal ones
                included. This cell, which holds 4, is lower than its 8 neighbours.</desc><rect x="0.5" y="0.5"
                width="439" height="378" rx="10" fill="#fff" stroke="#c5ccd6"/><g font-family="system-ui,sans-serif"
                text-anchor="middle" fill="#1c2430" stroke-linecap="round" stroke-linejoin="round"><g
                font-weight="bold"><g transform="translate(20 14)"><g font-size="18" text-anchor="start"><text x="0"
                y="20">(2,2) is a valley</text></g></g></g><g fill="#566173"><g transform="translate(20 41)"><g
                font-size="13" text-anchor="start"><text x="0" y="14.5">A valley is lower than all its neighbours,
                diagonal ones</text><text x="0" y="34.5">included. This cell, which holds 4, is lower than its
                8</text><text x="0" y="54.5">neighbours.</text></g></g></g><g transform="translate(128 117)"><g
                transform="translate(0 0)"><g transform="translate(16 20)"><g font-size="11" fill="#566173"
                text-anchor="end"><text x="-7" y="32">1</text><text x="-7" y="88">2</text><text x="-7"
                y="144">3</text></g><g font-size="11" fill="#566173"><text x="28" y="-7">1</text><text x="84"
                y="-7">2</text><text x="140" y="-7">3</text></g><path d="M56 56h56v56h-56z" fill="#f5f9fe"
                stroke="#fff"/><path d="M56 0h56v56h-56zM112 0h56v56h-56zM112 56h56v56h-56z" fill="#e1edfa"
                stroke="#fff"/><path d="M112 112h56v56h-56z" fill="#cbdff5" stroke="#fff"/><path d="M56 112h56v56h-56z"
                fill="#99bfe8" stroke="#fff"/><path d="M0 112h56v56h-56z" fill="#7eade0" stroke="#fff"/><path d="M0
                0h56v56h-56zM0 56h56v56h-56z" fill="#639ad7" stroke="#fff"/><path d="M0 0h168v168h-168z" fill="none"
                stroke="#c5ccd6" stroke-width="1"/><path d="M18.5 9.5h19q9 0 9 9v19q0 9-9 9h-19q-9 0-9-9v-19q0-9
                9-9zM74.5 9.5h19q9 0 9 9v19q0 9-9 9h-19q-9 0-9-9v-19q0-9 9-9zM130.5 9.5h19q9 0 9 9v19q0 9-9 9h-19q-9
                0-9-9v-19q0-9 9-9zM18.5 65.5h19q9 0 9 9v19q0 9-9 9h-19q-9 0-9-9v-19q0-9 9-9zM130.5 65.5h19q9 0 9 9v19q0
                9-9 9h-19q-9 0-9-9v-19q0-9 9-9zM18.5 121.5h19q9 0 9 9v19q0 9-9 9h-19q-9 0-9-9v-19q0-9 9-9zM74.5
                121.5h19q9 0 9 9v19q0 9-9 9h-19q-9 0-9-9v-19q0-9 9-9zM130.5 121.5h19q9 0 9 9v19q0 9-9 9h-19q-9
                0-9-9v-19q0-9 9-9z" stroke-width="1" fill="#cdeedd" stroke="#0b7552"/><path d="M74.5 65.5h19q9 0 9
                9v19q0 9-9 9h-19q-9 0-9-9v-19q0-9 9-9z" stroke-width="2.5" fill="#ffe2bd" stroke="#c2500a"/><g
                font-size="16"><text x="28" y="34">9</text><text x="84" y="34">5</text><text x="140"
                y="34">5</text><text x="28" y="90">9</text><text x="84" y="90">4</text><text x="140"
                y="90">5</text><text x="28" y="146">8</text><text x="84" y="146">7</text><text x="140"
                y="146">6</text></g></g></g></g><g><g transform="translate(20 317)"><g transform="translate(14
                12)"><path d="M-6 -8h12q4 0 4 4v8q0 4-4 4h-12q-4 0-4-4v-8q0-4 4-4z" fill="#ffe2bd" stroke="#c2500a"
                stroke-width="2.5"/></g><g transform="translate(110 12)"><path d="M-6 -8h12q4 0 4 4v8q0 4-4 4h-12q-4
                0-4-4v-8q0-4 4-4z" fill="#cdeedd" stroke="#0b7552" stroke-width="1"/></g><g transform="translate(14
                36)"><path d="M-12 -8h8v16h-8z" fill="#e1edfa"/><path d="M-4 -8h8v16h-8z" fill="#b3d0ef"/><path d="M4
                -8h8v16h-8z" fill="#639ad7"/></g><g font-size="12" text-anchor="start"><text x="34" y="16.5">the
                cell</text><text x="130" y="16.5">higher neighbour</text><text x="34" y="40.5">darker is higher: 4 to
                9</text></g></g></g></g></svg>
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/is-valley/check:
    post:
      operationId: checkIsValley
      tags:
        - is-valley
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CheckRequest"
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
              required:
                - input
                - output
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
        "200":
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CheckResult"
              example:
                verdict: wrong_answer
                message: Line 1 differs from the answer.
                line: 1
                column: 1
                expected: YES
                actual: NO
                hints:
                  - id: counts-from-zero
                    message: 2 known mistakes print just this, and this input can't tell them apart. You may be treating positions as array
                      indices. Check which number the statement gives the first row and column.
                  - id: finds-peaks
                    message: Your comparison may point the wrong way. Is a valley above its neighbours, or below them?
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/is-valley/grade:
    post:
      operationId: gradeIsValley
      tags:
        - is-valley
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole
        request. The inputs may total at most 1000000 cells.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/GradeRequest"
                - $ref: "#/components/schemas/SeededGradeRequest"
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
        "200":
          description: The score, and a verdict for each case.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Grade"
              example:
                passed: 0
                total: 2
                score: 0
                hints:
                  - id: counts-from-zero
                    message: You may be treating positions as array indices. Check which number the statement gives the first row and
                      column.
                results:
                  - name: sample-1
                    verdict: wrong_answer
                    message: Line 1 differs from the answer.
                    line: 1
                    column: 1
                    expected: YES
                    actual: NO
                    hints:
                      - id: counts-from-zero
                        message: You may be treating positions as array indices. Check which number the statement gives the first row and
                          column.
                  - name: sample-2
                    verdict: wrong_answer
                    message: Line 1 differs from the answer.
                    line: 1
                    column: 1
                    expected: NO
                    actual: YES
                    hints:
                      - id: counts-from-zero
                        message: You may be treating positions as array indices. Check which number the statement gives the first row and
                          column.
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "409":
          $ref: "#/components/responses/Error409"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/is-valley/tests:
    get:
      operationId: getIsValleyTests
      tags:
        - is-valley
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      responses:
        "200":
          description: The tests, with their answers. The example has count=1.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Suite"
              example:
                problem: is-valley
                seed: "0"
                generator: 2
                tests:
                  - name: sample-1
                    input: |
                      3 3
                      9 5 5
                      9 4 5
                      8 7 6
                      2 2
                    output: |
                      YES
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/is-valley/inputs:
    get:
      operationId: getIsValleyInputs
      tags:
        - is-valley
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many inputs. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 6
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      responses:
        "200":
          description: The inputs. The example has a sample in place of them.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InputSet"
              example:
                problem: is-valley
                seed: "0"
                generator: 2
                fingerprint: 5f1d3a9c0b7e2468
                inputs:
                  - name: input-1
                    input: |
                      3 3
                      9 5 5
                      9 4 5
                      8 7 6
                      2 2
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/is-valley/shrink:
    post:
      operationId: shrinkIsValley
      tags:
        - is-valley
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/IsValleyInput"
            example:
              matrix: [[-1], [0]]
              row: 1
              col: 1
          text/plain:
            schema:
              type: string
            example: |
              2 1
              -1
              0
              1 1
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
        "200":
          description: "The inputs: none where this one is the smallest."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SmallerInputs"
              example:
                inputs:
                  - |
                    1 1
                    0
                    1 1
                  - |
                    1 1
                    1
                    1 1
                  - |
                    1 1
                    -1
                    1 1
                  - |
                    2 1
                    0
                    0
                    1 1
                  - |
                    2 1
                    0
                    1
                    1 1
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/is-valley/statement:
    get:
      operationId: getIsValleyStatement
      tags:
        - is-valley
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - name: format
          in: query
          description: It wins over Accept; with neither, HTML.
          schema:
            type: string
            enum:
              - html
              - markdown
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: fragment
          in: query
          description: "For HTML: only the <article>, with no style, to go inside your own page."
          schema:
            type: boolean
            default: false
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      responses:
        "200":
          description: The statement. The HTML example has fragment=true.
          content:
            text/html:
              schema:
                type: string
              example: >
                <article class="statement" lang="en">

                <h1>Is it a valley?</h1>

                <p>A cell of a matrix of integers is a valley when its value is strictly smaller than that of each of
                its neighbours. Rows are numbered from 1, top to bottom, and columns from 1, left to right.</p>

                <ul><li>The neighbours of a cell are the up to eight cells that touch it at a side or a
                corner.</li><li>A cell on the border can be a valley too: it just has fewer neighbours. The only cell of
                a 1×1 matrix is a valley.</li></ul>

                <p>Say whether a given cell is a valley.</p>

                <p>Read from standard input, and write to standard output.</p>

                <h2>Input</h2>

                <p>The first line holds the number of rows <code>R</code> and the number of columns <code>C</code>. Then
                come <code>R</code> lines of <code>C</code> integers each: the value <code>v</code> of each cell.</p>

                <p>The last line holds the row <code>r</code> and the column <code>c</code> of the cell.</p>

                <h2>Output</h2>

                <p><code>YES</code> if the cell is a valley, and <code>NO</code> if it is not.</p>

                <h2>Limits</h2>

                <ul><li>1 ≤ <code>R</code> ≤ 50</li><li>1 ≤ <code>C</code> ≤ 50</li><li>-1000 ≤ <code>v</code> ≤
                1000</li><li>1 ≤ <code>r</code> ≤ <code>R</code> and 1 ≤ <code>c</code> ≤ <code>C</code></li></ul>

                <h2>Samples</h2>

                <table class="samples"><thead><tr><th scope="col">Input</th><th
                scope="col">Output</th></tr></thead><tbody>

                <tr><td><pre>3 3

                9 5 5

                9 4 5

                8 7 6

                2 2

                </pre></td><td><pre>YES

                </pre></td></tr>

                <tr><td><pre>3 3

                9 5 5

                9 4 5

                8 7 6

                1 1

                </pre></td><td><pre>NO

                </pre></td></tr>

                </tbody></table>

                <p class="credit">Source: a traditional exercise of Spanish programming textbooks. Retold by
                answerkey.</p>

                </article>
            text/markdown:
              schema:
                type: string
              example: >
                # Is it a valley?


                A cell of a matrix of integers is a valley when its value is strictly smaller than that of each of its
                neighbours. Rows are numbered from 1, top to bottom, and columns from 1, left to right.


                - The neighbours of a cell are the up to eight cells that touch it at a side or a corner.

                - A cell on the border can be a valley too: it just has fewer neighbours. The only cell of a 1×1 matrix
                is a valley.


                Say whether a given cell is a valley.


                Read from standard input, and write to standard output.


                ## Input


                The first line holds the number of rows `R` and the number of columns `C`. Then come `R` lines of `C`
                integers each: the value `v` of each cell.


                The last line holds the row `r` and the column `c` of the cell.


                ## Output


                `YES` if the cell is a valley, and `NO` if it is not.


                ## Limits


                - 1 ≤ `R` ≤ 50

                - 1 ≤ `C` ≤ 50

                - -1000 ≤ `v` ≤ 1000

                - 1 ≤ `r` ≤ `R` and 1 ≤ `c` ≤ `C`


                ## Samples


                ### Input 1


                ```

                3 3

                9 5 5

                9 4 5

                8 7 6

                2 2

                ```


                ### Output 1


                ```

                YES

                ```


                ### Input 2


                ```

                3 3

                9 5 5

                9 4 5

                8 7 6

                1 1

                ```


                ### Output 2


                ```

                NO

                ```


                Source: a traditional exercise of Spanish programming textbooks. Retold by answerkey.
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/is-valley:
    get:
      operationId: getIsValley
      tags:
        - is-valley
      summary: Limits, samples and schemas
      security: []
      parameters:
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      responses:
        "200":
          description: The problem.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProblemDetail"
              example:
                id: is-valley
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
                    value:
                      min: -1000
                      max: 1000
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
                    value:
                      min: -2147483648
                      max: 2147483647
                contestRules: []
                hasPicture: true
                hasExplanation: true
                generator: 2
                options:
                  neighbours:
                    description: Whether a cell has eight neighbours, or four with no diagonals.
                    values:
                      - "8"
                      - "4"
                    default: "8"
                  borders:
                    description: Whether a cell on the border can be a valley.
                    values:
                      - include
                      - exclude
                    default: include
                samples:
                  - input: |
                      3 3
                      9 5 5
                      9 4 5
                      8 7 6
                      2 2
                    output: |
                      YES
                  - input: |
                      3 3
                      9 5 5
                      9 4 5
                      8 7 6
                      1 1
                    output: |
                      NO
                jsonSample:
                  matrix: [[9, 5, 5], [9, 4, 5], [8, 7, 6]]
                  row: 2
                  col: 2
                schemas:
                  input:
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
                    required:
                      - matrix
                      - row
                      - col
                    additionalProperties: false
                  output:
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
                              prefixItems:
                                - type: integer
                                - type: integer
                              items: false
                              minItems: 2
                              maxItems: 2
                              description: "[row, col], from 1."
                            description: The neighbours that are not higher than the cell, in row-major order.
                          excludedAsBorder:
                            type: boolean
                            description: Whether borders=exclude rules the cell out. It is a valley when this is false and it has no blockers.
                        required:
                          - blockers
                          - excludedAsBorder
                    required:
                      - valley
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/is-valley/exports:
    get:
      operationId: listIsValleyExports
      tags:
        - is-valley
      summary: Which export fits which system
      security: []
      parameters:
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      responses:
        "200":
          description: Every system, with its export or the reason that it has none.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExportList"
              example:
                exports:
                  - system: moodle
                    name: Moodle (CodeRunner)
                    path: /v1/problems/is-valley/exports/coderunner.xml
                    hasLimits: true
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/is-valley/exports/tests.zip:
    get:
      operationId: exportIsValleyTests
      tags:
        - is-valley
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: It changes nothing here, but lets one query serve every export.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: for
          in: query
          description: The judge whose layout is wanted. By default, only the tests.
          schema:
            type: string
            enum:
              - qingdao
              - dmoj
              - luogu
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      responses:
        "200":
          description: 01.in, 01.out and so on, in no folder, with what the chosen judge needs.
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/is-valley/exports/icpc.zip:
    get:
      operationId: exportIsValleyIcpc
      tags:
        - is-valley
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      responses:
        "200":
          description: "A legacy ICPC problem package: statement, tests, validators and a solution."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/is-valley/exports/hydro.zip:
    get:
      operationId: exportIsValleyHydro
      tags:
        - is-valley
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      responses:
        "200":
          description: "A Hydro problem: statements, tests, limits and a checker."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/is-valley/exports/coderunner.xml:
    get:
      operationId: exportIsValleyCoderunner
      tags:
        - is-valley
      summary: A question for Moodle CodeRunner
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: type
          in: query
          description: The CodeRunner question type. Under multilanguage, each student picks C, C++, Java or Python.
          schema:
            type: string
            enum:
              - python3
              - multilanguage
            default: python3
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      responses:
        "200":
          description: Moodle XML. The example is the file's first lines.
          content:
            application/xml:
              schema:
                type: string
              example: |
                <?xml version="1.0" encoding="UTF-8"?>
                <quiz>
                <question type="coderunner">
                <name>
                <text><![CDATA[Is it a valley?]]></text>
                </name>
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/valleys/solve:
    post:
      operationId: solveValleys
      tags:
        - valleys
      summary: Solve
      description: List the cells of a matrix that are strictly smaller than each of their neighbours. Send the input as JSON
        or as judge text.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: format
          in: query
          description: The reply's format. It wins over Accept; with neither, the reply mirrors the request. `svg` is a picture,
            for contest sizes.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
        - name: explain
          in: query
          description: Adds `explanation`, evidence that a reader can verify, and selects JSON. For contest sizes.
          schema:
            type: boolean
            default: false
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ValleysInput"
            example:
              matrix: [[9, 5, 5], [9, 4, 5], [8, 7, 6]]
          text/plain:
            schema:
              type: string
            example: |
              3 3
              9 5 5
              9 4 5
              8 7 6
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
              schema:
                $ref: "#/components/schemas/ValleysOutput"
              example:
                valleys: [[2, 2]]
            text/plain:
              schema:
                type: string
              example: |
                2 2
            image/svg+xml:
              schema:
                type: string
              example: >
                <svg xmlns="http://www.w3.org/2000/svg" role="img" width="440" height="335" viewBox="0 0 440
                335"><title>1 valley</title><desc>A valley is lower than all its neighbours, diagonal ones included.
                This matrix has (2,2).</desc><rect x="0.5" y="0.5" width="439" height="334" rx="10" fill="#fff"
                stroke="#c5ccd6"/><g font-family="system-ui,sans-serif" text-anchor="middle" fill="#1c2430"
                stroke-linecap="round" stroke-linejoin="round"><g font-weight="bold"><g transform="translate(20 14)"><g
                font-size="18" text-anchor="start"><text x="0" y="20">1 valley</text></g></g></g><g fill="#566173"><g
                transform="translate(20 41)"><g font-size="13" text-anchor="start"><text x="0" y="14.5">A valley is
                lower than all its neighbours, diagonal ones</text><text x="0" y="34.5">included. This matrix has
                (2,2).</text></g></g></g><g transform="translate(128 97)"><g transform="translate(16 20)"><g
                font-size="11" fill="#566173" text-anchor="end"><text x="-7" y="32">1</text><text x="-7"
                y="88">2</text><text x="-7" y="144">3</text></g><g font-size="11" fill="#566173"><text x="28"
                y="-7">1</text><text x="84" y="-7">2</text><text x="140" y="-7">3</text></g><path d="M56 56h56v56h-56z"
                fill="#f5f9fe" stroke="#fff"/><path d="M56 0h56v56h-56zM112 0h56v56h-56zM112 56h56v56h-56z"
                fill="#e1edfa" stroke="#fff"/><path d="M112 112h56v56h-56z" fill="#cbdff5" stroke="#fff"/><path d="M56
                112h56v56h-56z" fill="#99bfe8" stroke="#fff"/><path d="M0 112h56v56h-56z" fill="#7eade0"
                stroke="#fff"/><path d="M0 0h56v56h-56zM0 56h56v56h-56z" fill="#639ad7" stroke="#fff"/><path d="M0
                0h168v168h-168z" fill="none" stroke="#c5ccd6" stroke-width="1"/><path d="M74.5 65.5h19q9 0 9 9v19q0 9-9
                9h-19q-9 0-9-9v-19q0-9 9-9z" stroke-width="2.5" fill="#ffe2bd" stroke="#c2500a"/><g font-size="16"><text
                x="28" y="34">9</text><text x="84" y="34">5</text><text x="140" y="34">5</text><text x="28"
                y="90">9</text><text x="84" y="90">4</text><text x="140" y="90">5</text><text x="28"
                y="146">8</text><text x="84" y="146">7</text><text x="140" y="146">6</text></g></g></g><g><g
                transform="translate(20 297)"><g transform="translate(14 12)"><path d="M-6 -8h12q4 0 4 4v8q0 4-4
                4h-12q-4 0-4-4v-8q0-4 4-4z" fill="#ffe2bd" stroke="#c2500a" stroke-width="2.5"/></g><g
                transform="translate(102 12)"><path d="M-12 -8h8v16h-8z" fill="#e1edfa"/><path d="M-4 -8h8v16h-8z"
                fill="#b3d0ef"/><path d="M4 -8h8v16h-8z" fill="#639ad7"/></g><g font-size="12" text-anchor="start"><text
                x="34" y="16.5">valley</text><text x="122" y="16.5">darker is higher: 4 to
                9</text></g></g></g></g></svg>
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/valleys/check:
    post:
      operationId: checkValleys
      tags:
        - valleys
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CheckRequest"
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
              required:
                - input
                - output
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
        "200":
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CheckResult"
              example:
                verdict: wrong_answer
                message: Line 1 is not in the answer. The output lacks 1 line and has 1 extra line. Any order is right.
                line: 1
                actual: 1 1
                missing:
                  - 2 2
                extra:
                  - 1 1
                hints:
                  - id: counts-from-zero
                    message: You may be treating positions as array indices. Check which number the statement gives the first row and
                      column.
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/valleys/grade:
    post:
      operationId: gradeValleys
      tags:
        - valleys
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole
        request. The inputs may total at most 1000000 cells.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/GradeRequest"
                - $ref: "#/components/schemas/SeededGradeRequest"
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
        "200":
          description: The score, and a verdict for each case.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Grade"
              example:
                passed: 0
                total: 2
                score: 0
                hints:
                  - id: counts-from-zero
                    message: You may be treating positions as array indices. Check which number the statement gives the first row and
                      column.
                results:
                  - name: sample-1
                    verdict: wrong_answer
                    message: Line 1 is not in the answer. The output lacks 1 line and has 1 extra line. Any order is right.
                    line: 1
                    actual: 1 1
                    missing:
                      - 2 2
                    extra:
                      - 1 1
                    hints:
                      - id: counts-from-zero
                        message: You may be treating positions as array indices. Check which number the statement gives the first row and
                          column.
                  - name: sample-2
                    verdict: wrong_answer
                    message: Line 1 is not in the answer. The output lacks 1 line and has 1 extra line. Any order is right.
                    line: 1
                    actual: 1 1
                    missing:
                      - 2 2
                    extra:
                      - 1 1
                    hints:
                      - id: counts-from-zero
                        message: You may be treating positions as array indices. Check which number the statement gives the first row and
                          column.
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "409":
          $ref: "#/components/responses/Error409"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/valleys/tests:
    get:
      operationId: getValleysTests
      tags:
        - valleys
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      responses:
        "200":
          description: The tests, with their answers. The example has count=1.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Suite"
              example:
                problem: valleys
                seed: "0"
                generator: 2
                tests:
                  - name: sample-1
                    input: |
                      3 3
                      9 5 5
                      9 4 5
                      8 7 6
                    output: |
                      2 2
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/valleys/inputs:
    get:
      operationId: getValleysInputs
      tags:
        - valleys
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many inputs. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 6
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      responses:
        "200":
          description: The inputs. The example has a sample in place of them.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InputSet"
              example:
                problem: valleys
                seed: "0"
                generator: 2
                fingerprint: 5f1d3a9c0b7e2468
                inputs:
                  - name: input-1
                    input: |
                      3 3
                      9 5 5
                      9 4 5
                      8 7 6
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/valleys/shrink:
    post:
      operationId: shrinkValleys
      tags:
        - valleys
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ValleysInput"
            example:
              matrix: [[-1], [0]]
          text/plain:
            schema:
              type: string
            example: |
              2 1
              -1
              0
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
        "200":
          description: "The inputs: none where this one is the smallest."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SmallerInputs"
              example:
                inputs:
                  - |
                    1 1
                    0
                  - |
                    1 1
                    1
                  - |
                    1 1
                    -1
                  - |
                    2 1
                    0
                    0
                  - |
                    2 1
                    0
                    1
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/valleys/statement:
    get:
      operationId: getValleysStatement
      tags:
        - valleys
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - name: format
          in: query
          description: It wins over Accept; with neither, HTML.
          schema:
            type: string
            enum:
              - html
              - markdown
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: fragment
          in: query
          description: "For HTML: only the <article>, with no style, to go inside your own page."
          schema:
            type: boolean
            default: false
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      responses:
        "200":
          description: The statement. The HTML example has fragment=true.
          content:
            text/html:
              schema:
                type: string
              example: >
                <article class="statement" lang="en">

                <h1>All the valleys</h1>

                <p>A cell of a matrix of integers is a valley when its value is strictly smaller than that of each of
                its neighbours. Rows are numbered from 1, top to bottom, and columns from 1, left to right.</p>

                <ul><li>The neighbours of a cell are the up to eight cells that touch it at a side or a
                corner.</li><li>A cell on the border can be a valley too: it just has fewer neighbours. The only cell of
                a 1×1 matrix is a valley.</li></ul>

                <p>List all the valleys of a matrix.</p>

                <p>Read from standard input, and write to standard output.</p>

                <h2>Input</h2>

                <p>The first line holds the number of rows <code>R</code> and the number of columns <code>C</code>. Then
                come <code>R</code> lines of <code>C</code> integers each: the value <code>v</code> of each cell.</p>

                <h2>Output</h2>

                <p>One line for each valley, with its row and its column separated by a space. The lines may come in any
                order. If there is no valley, print nothing.</p>

                <h2>Limits</h2>

                <ul><li>1 ≤ <code>R</code> ≤ 50</li><li>1 ≤ <code>C</code> ≤ 50</li><li>-1000 ≤ <code>v</code> ≤
                1000</li></ul>

                <h2>Samples</h2>

                <table class="samples"><thead><tr><th scope="col">Input</th><th
                scope="col">Output</th></tr></thead><tbody>

                <tr><td><pre>3 3

                9 5 5

                9 4 5

                8 7 6

                </pre></td><td><pre>2 2

                </pre></td></tr>

                <tr><td><pre>2 2

                1 5

                5 0

                </pre></td><td><pre>2 2

                </pre></td></tr>

                </tbody></table>

                <p class="credit">Source: a traditional exercise of Spanish programming textbooks. Retold by
                answerkey.</p>

                </article>
            text/markdown:
              schema:
                type: string
              example: >
                # All the valleys


                A cell of a matrix of integers is a valley when its value is strictly smaller than that of each of its
                neighbours. Rows are numbered from 1, top to bottom, and columns from 1, left to right.


                - The neighbours of a cell are the up to eight cells that touch it at a side or a corner.

                - A cell on the border can be a valley too: it just has fewer neighbours. The only cell of a 1×1 matrix
                is a valley.


                List all the valleys of a matrix.


                Read from standard input, and write to standard output.


                ## Input


                The first line holds the number of rows `R` and the number of columns `C`. Then come `R` lines of `C`
                integers each: the value `v` of each cell.


                ## Output


                One line for each valley, with its row and its column separated by a space. The lines may come in any
                order. If there is no valley, print nothing.


                ## Limits


                - 1 ≤ `R` ≤ 50

                - 1 ≤ `C` ≤ 50

                - -1000 ≤ `v` ≤ 1000


                ## Samples


                ### Input 1


                ```

                3 3

                9 5 5

                9 4 5

                8 7 6

                ```


                ### Output 1


                ```

                2 2

                ```


                ### Input 2


                ```

                2 2

                1 5

                5 0

                ```


                ### Output 2


                ```

                2 2

                ```


                Source: a traditional exercise of Spanish programming textbooks. Retold by answerkey.
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/valleys:
    get:
      operationId: getValleys
      tags:
        - valleys
      summary: Limits, samples and schemas
      security: []
      parameters:
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      responses:
        "200":
          description: The problem.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProblemDetail"
              example:
                id: valleys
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
                    value:
                      min: -1000
                      max: 1000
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
                    value:
                      min: -2147483648
                      max: 2147483647
                contestRules: []
                hasPicture: true
                hasExplanation: true
                generator: 2
                options:
                  neighbours:
                    description: Whether a cell has eight neighbours, or four with no diagonals.
                    values:
                      - "8"
                      - "4"
                    default: "8"
                  borders:
                    description: Whether a cell on the border can be a valley.
                    values:
                      - include
                      - exclude
                    default: include
                samples:
                  - input: |
                      3 3
                      9 5 5
                      9 4 5
                      8 7 6
                    output: |
                      2 2
                  - input: |
                      2 2
                      1 5
                      5 0
                    output: |
                      2 2
                jsonSample:
                  matrix: [[9, 5, 5], [9, 4, 5], [8, 7, 6]]
                schemas:
                  input:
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
                    required:
                      - matrix
                    additionalProperties: false
                  output:
                    type: object
                    properties:
                      valleys:
                        description: Every valley, in row-major order.
                        type: array
                        items:
                          description: "[row, col], from 1."
                          type: array
                          prefixItems:
                            - type: integer
                            - type: integer
                          items: false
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
                                  prefixItems:
                                    - type: integer
                                    - type: integer
                                  items: false
                                  minItems: 2
                                  maxItems: 2
                                  description: "[row, col], from 1."
                                value:
                                  type: integer
                                  description: The valley's own value.
                                lowestNeighbour:
                                  description: The lowest value among its neighbours; null in a 1×1 matrix.
                                  type:
                                    - integer
                                    - "null"
                              required:
                                - at
                                - value
                                - lowestNeighbour
                            description: Every valley, in row-major order.
                        required:
                          - valleys
                    required:
                      - valleys
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/valleys/exports:
    get:
      operationId: listValleysExports
      tags:
        - valleys
      summary: Which export fits which system
      security: []
      parameters:
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      responses:
        "200":
          description: Every system, with its export or the reason that it has none.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExportList"
              example:
                exports:
                  - system: moodle
                    name: Moodle (CodeRunner)
                    path: /v1/problems/valleys/exports/coderunner.xml
                    hasLimits: true
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/valleys/exports/tests.zip:
    get:
      operationId: exportValleysTests
      tags:
        - valleys
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: It changes nothing here, but lets one query serve every export.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: for
          in: query
          description: The judge whose layout is wanted. By default, only the tests.
          schema:
            type: string
            enum:
              - qingdao
              - dmoj
              - luogu
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      responses:
        "200":
          description: 01.in, 01.out and so on, in no folder, with what the chosen judge needs.
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/valleys/exports/icpc.zip:
    get:
      operationId: exportValleysIcpc
      tags:
        - valleys
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      responses:
        "200":
          description: "A legacy ICPC problem package: statement, tests, validators and a solution."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/valleys/exports/hydro.zip:
    get:
      operationId: exportValleysHydro
      tags:
        - valleys
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      responses:
        "200":
          description: "A Hydro problem: statements, tests, limits and a checker."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/valleys/exports/coderunner.xml:
    get:
      operationId: exportValleysCoderunner
      tags:
        - valleys
      summary: A question for Moodle CodeRunner
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: type
          in: query
          description: The CodeRunner question type. Under multilanguage, each student picks C, C++, Java or Python.
          schema:
            type: string
            enum:
              - python3
              - multilanguage
            default: python3
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
        - name: neighbours
          in: query
          description: Whether a cell has eight neighbours, or four with no diagonals.
          schema:
            type: string
            enum:
              - "8"
              - "4"
            default: "8"
        - name: borders
          in: query
          description: Whether a cell on the border can be a valley.
          schema:
            type: string
            enum:
              - include
              - exclude
            default: include
      responses:
        "200":
          description: Moodle XML. The example is the file's first lines.
          content:
            application/xml:
              schema:
                type: string
              example: |
                <?xml version="1.0" encoding="UTF-8"?>
                <quiz>
                <question type="coderunner">
                <name>
                <text><![CDATA[All the valleys]]></text>
                </name>
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/isbn/solve:
    post:
      operationId: solveIsbn
      tags:
        - isbn
      summary: Solve
      description: Verify the check character of an ISBN-10, and correct it if it is wrong. Send the input as JSON or as judge text.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: format
          in: query
          description: The reply's format. It wins over Accept; with neither, the reply mirrors the request. `svg` is a picture,
            for contest sizes.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
        - name: explain
          in: query
          description: Adds `explanation`, evidence that a reader can verify, and selects JSON. For contest sizes.
          schema:
            type: boolean
            default: false
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/IsbnInput"
            example:
              isbn: 0-670-82162-0
          text/plain:
            schema:
              type: string
            example: |
              0-670-82162-0
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
              schema:
                $ref: "#/components/schemas/IsbnOutput"
              example:
                valid: false
                isbn: 0-670-82162-4
            text/plain:
              schema:
                type: string
              example: |
                0-670-82162-4
            image/svg+xml:
              schema:
                type: string
              example: >
                <svg xmlns="http://www.w3.org/2000/svg" role="img" width="546" height="309" viewBox="0 0 546
                309"><title>It should be 0-670-82162-4</title><desc>The first nine digits, times 1 to 9, add up to 158.
                Dividing by 11 leaves 4, so the check character is 4, not 0.</desc><rect x="0.5" y="0.5" width="545"
                height="308" rx="10" fill="#fff" stroke="#c5ccd6"/><g font-family="system-ui,sans-serif"
                text-anchor="middle" fill="#1c2430" stroke-linecap="round" stroke-linejoin="round"><g
                font-weight="bold"><g transform="translate(20 14)"><g font-size="18" text-anchor="start"><text x="0"
                y="20">It should be 0-670-82162-4</text></g></g></g><g fill="#566173"><g transform="translate(20 41)"><g
                font-size="13" text-anchor="start"><text x="0" y="14.5">The first nine digits, times 1 to 9, add up to
                158. Dividing by 11 leaves</text><text x="0" y="34.5">4, so the check character is 4, not
                0.</text></g></g></g><g transform="translate(20 97)"><g font-size="12" fill="#566173"
                text-anchor="start"><text x="0" y="26.5">digit</text><text x="0" y="64.5">weight</text><text x="0"
                y="90.5">product</text><text x="0" y="144.5">sum</text></g><path d="M76 2h16q9 0 9 9v22q0 9-9 9h-16q-9
                0-9-9v-22q0-9 9-9zM130 2h16q9 0 9 9v22q0 9-9 9h-16q-9 0-9-9v-22q0-9 9-9zM170 2h16q9 0 9 9v22q0 9-9
                9h-16q-9 0-9-9v-22q0-9 9-9zM210 2h16q9 0 9 9v22q0 9-9 9h-16q-9 0-9-9v-22q0-9 9-9zM264 2h16q9 0 9 9v22q0
                9-9 9h-16q-9 0-9-9v-22q0-9 9-9zM304 2h16q9 0 9 9v22q0 9-9 9h-16q-9 0-9-9v-22q0-9 9-9zM344 2h16q9 0 9
                9v22q0 9-9 9h-16q-9 0-9-9v-22q0-9 9-9zM384 2h16q9 0 9 9v22q0 9-9 9h-16q-9 0-9-9v-22q0-9 9-9zM424 2h16q9
                0 9 9v22q0 9-9 9h-16q-9 0-9-9v-22q0-9 9-9z" fill="#d3e4fa" stroke="#1d5fbf"/><path d="M478 2h16q9 0 9
                9v22q0 9-9 9h-16q-9 0-9-9v-22q0-9 9-9z" fill="#fde0e3" stroke="#c01c35" stroke-dasharray="4 3"
                stroke-linecap="butt"/><path d="M478 120h16q9 0 9 9v22q0 9-9 9h-16q-9 0-9-9v-22q0-9 9-9z" fill="#cdeedd"
                stroke="#0b7552"/><path d="M108 22L114 22M242 22L248 22M456 22L462 22" fill="none" stroke="#1c2430"
                stroke-width="2"/><g font-size="20" font-weight="bold"><text x="84" y="29">0</text><text x="138"
                y="29">6</text><text x="178" y="29">7</text><text x="218" y="29">0</text><text x="272"
                y="29">8</text><text x="312" y="29">2</text><text x="352" y="29">1</text><text x="392"
                y="29">6</text><text x="432" y="29">2</text><text x="486" y="29">0</text><text x="486"
                y="147">4</text></g><g font-size="13" fill="#566173"><text x="84" y="64.5">×1</text><text x="138"
                y="64.5">×2</text><text x="178" y="64.5">×3</text><text x="218" y="64.5">×4</text><text x="272"
                y="64.5">×5</text><text x="312" y="64.5">×6</text><text x="352" y="64.5">×7</text><text x="392"
                y="64.5">×8</text><text x="432" y="64.5">×9</text></g><g font-size="16"><text x="84"
                y="92">0</text><text x="138" y="92">12</text><text x="178" y="92">21</text><text x="218"
                y="92">0</text><text x="272" y="92">40</text><text x="312" y="92">12</text><text x="352"
                y="92">7</text><text x="392" y="92">48</text><text x="432" y="92">18</text></g><path d="M68 102L68
                108L448 108L448 102M398 140L448 140M442 136.4L448 140L442 143.6" fill="none" stroke="#566173"
                stroke-width="1.5"/><g font-size="18"><text x="233" y="146.5">158 = 11 × 14 + 4</text></g><g
                font-size="28" fill="#c01c35"><text x="486" y="91">≠</text></g></g><g><g transform="translate(20
                271)"><g transform="translate(14 12)"><path d="M-6 -8h12q4 0 4 4v8q0 4-4 4h-12q-4 0-4-4v-8q0-4 4-4z"
                fill="#cdeedd" stroke="#0b7552"/></g><g transform="translate(221 12)"><path d="M-6 -8h12q4 0 4 4v8q0 4-4
                4h-12q-4 0-4-4v-8q0-4 4-4z" fill="#fde0e3" stroke="#c01c35" stroke-dasharray="4 3"
                stroke-linecap="butt"/></g><g font-size="12" text-anchor="start"><text x="34" y="16.5">the right check
                character</text><text x="241" y="16.5">the one given</text></g></g></g></g></svg>
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/isbn/check:
    post:
      operationId: checkIsbn
      tags:
        - isbn
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CheckRequest"
            example:
              input: |
                0-670-82162-0
              output: |
                0-670-82162-5
          multipart/form-data:
            schema:
              type: object
              required:
                - input
                - output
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
        "200":
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CheckResult"
              example:
                verdict: wrong_answer
                message: Line 1 differs from the answer.
                line: 1
                column: 13
                expected: 0-670-82162-4
                actual: 0-670-82162-5
                hints:
                  - id: weights-from-zero
                    message: Your weights may start at 0, as string positions do. What does your loop multiply the first digit by?
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/isbn/grade:
    post:
      operationId: gradeIsbn
      tags:
        - isbn
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole request.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/GradeRequest"
                - $ref: "#/components/schemas/SeededGradeRequest"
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
        "200":
          description: The score, and a verdict for each case.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Grade"
              example:
                passed: 0
                total: 2
                score: 0
                hints:
                  - id: weights-from-zero
                    message: Your weights may start at 0, as string positions do. What does your loop multiply the first digit by?
                results:
                  - name: sample-1
                    verdict: wrong_answer
                    message: Line 1 differs from the answer.
                    line: 1
                    column: 13
                    expected: 0-670-82162-4
                    actual: 0-670-82162-5
                    hints:
                      - id: weights-from-zero
                        message: Your weights may start at 0, as string positions do. What does your loop multiply the first digit by?
                  - name: sample-2
                    verdict: wrong_answer
                    message: Line 1 differs from the answer.
                    line: 1
                    column: 1
                    expected: Right
                    actual: 0-670-82162-5
                    hints:
                      - id: weights-from-zero
                        message: Your weights may start at 0, as string positions do. What does your loop multiply the first digit by?
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "409":
          $ref: "#/components/responses/Error409"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/isbn/tests:
    get:
      operationId: getIsbnTests
      tags:
        - isbn
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
      responses:
        "200":
          description: The tests, with their answers. The example has count=1.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Suite"
              example:
                problem: isbn
                seed: "0"
                generator: 2
                tests:
                  - name: sample-1
                    input: |
                      0-670-82162-0
                    output: |
                      0-670-82162-4
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/isbn/inputs:
    get:
      operationId: getIsbnInputs
      tags:
        - isbn
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many inputs. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 6
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
      responses:
        "200":
          description: The inputs. The example has a sample in place of them.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InputSet"
              example:
                problem: isbn
                seed: "0"
                generator: 2
                fingerprint: 5f1d3a9c0b7e2468
                inputs:
                  - name: input-1
                    input: |
                      0-670-82162-0
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/isbn/shrink:
    post:
      operationId: shrinkIsbn
      tags:
        - isbn
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/IsbnInput"
            example:
              isbn: 5-532-04264-6
          text/plain:
            schema:
              type: string
            example: |
              5-532-04264-6
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
        "200":
          description: "The inputs: none where this one is the smallest."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SmallerInputs"
              example:
                inputs: []
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/isbn/statement:
    get:
      operationId: getIsbnStatement
      tags:
        - isbn
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - name: format
          in: query
          description: It wins over Accept; with neither, HTML.
          schema:
            type: string
            enum:
              - html
              - markdown
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: fragment
          in: query
          description: "For HTML: only the <article>, with no style, to go inside your own page."
          schema:
            type: boolean
            default: false
      responses:
        "200":
          description: The statement. The HTML example has fragment=true.
          content:
            text/html:
              schema:
                type: string
              example: >
                <article class="statement" lang="en">

                <h1>ISBN number</h1>

                <p>A ten-character ISBN is nine digits followed by a check character. Multiply the first digit by 1, the
                second by 2, and so on up to the ninth by 9, and add the products. The check character is the remainder
                of that sum divided by 11, with <code>X</code> standing for 10.</p>

                <p>Say whether an ISBN has the right check character, and mend it if not.</p>

                <p>Read from standard input, and write to standard output.</p>

                <h2>Input</h2>

                <p>One line with the ISBN.</p>

                <h2>Output</h2>

                <p><code>Right</code> if the check character is right. Otherwise the same ISBN, hyphens included, with
                the right check character.</p>

                <h2>Limits</h2>

                <ul><li>The ISBN has the form <code>x-xxx-xxxxx-x</code>. Each <code>x</code> is a digit, except that
                the last may be an upper-case <code>X</code>.</li></ul>

                <h2>Samples</h2>

                <table class="samples"><thead><tr><th scope="col">Input</th><th
                scope="col">Output</th></tr></thead><tbody>

                <tr><td><pre>0-670-82162-0

                </pre></td><td><pre>0-670-82162-4

                </pre></td></tr>

                <tr><td><pre>0-670-82162-4

                </pre></td><td><pre>Right

                </pre></td></tr>

                <tr><td><pre>6-670-82162-9

                </pre></td><td><pre>6-670-82162-X

                </pre></td></tr>

                </tbody></table>

                <p class="credit">Source: NOIP 2008 (China Computer Federation), junior division, problem 1. Retold by
                answerkey.</p>

                </article>
            text/markdown:
              schema:
                type: string
              example: >
                # ISBN number


                A ten-character ISBN is nine digits followed by a check character. Multiply the first digit by 1, the
                second by 2, and so on up to the ninth by 9, and add the products. The check character is the remainder
                of that sum divided by 11, with `X` standing for 10.


                Say whether an ISBN has the right check character, and mend it if not.


                Read from standard input, and write to standard output.


                ## Input


                One line with the ISBN.


                ## Output


                `Right` if the check character is right. Otherwise the same ISBN, hyphens included, with the right check
                character.


                ## Limits


                - The ISBN has the form `x-xxx-xxxxx-x`. Each `x` is a digit, except that the last may be an upper-case
                `X`.


                ## Samples


                ### Input 1


                ```

                0-670-82162-0

                ```


                ### Output 1


                ```

                0-670-82162-4

                ```


                ### Input 2


                ```

                0-670-82162-4

                ```


                ### Output 2


                ```

                Right

                ```


                ### Input 3


                ```

                6-670-82162-9

                ```


                ### Output 3


                ```

                6-670-82162-X

                ```


                Source: NOIP 2008 (China Computer Federation), junior division, problem 1. Retold by answerkey.
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/isbn:
    get:
      operationId: getIsbn
      tags:
        - isbn
      summary: Limits, samples and schemas
      security: []
      parameters:
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      responses:
        "200":
          description: The problem.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProblemDetail"
              example:
                id: isbn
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
                limits:
                  contest:
                    digits:
                      min: 10
                      max: 10
                  service:
                    digits:
                      min: 10
                      max: 10
                contestRules:
                  - The ISBN is written x-xxx-xxxxx-x.
                hasPicture: true
                hasExplanation: true
                generator: 2
                options: {}
                samples:
                  - input: |
                      0-670-82162-0
                    output: |
                      0-670-82162-4
                  - input: |
                      0-670-82162-4
                    output: |
                      Right
                  - input: |
                      6-670-82162-9
                    output: |
                      6-670-82162-X
                jsonSample:
                  isbn: 0-670-82162-0
                schemas:
                  input:
                    type: object
                    properties:
                      isbn:
                        description: "An ISBN-10, grouped in any way by spaces or dashes. A leading ISBN, ISBN: or ISBN-10: is dropped, and x is
                          X."
                        type: string
                    required:
                      - isbn
                    additionalProperties: false
                  output:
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
                        required:
                          - sum
                          - remainder
                    required:
                      - valid
                      - isbn
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/isbn/exports:
    get:
      operationId: listIsbnExports
      tags:
        - isbn
      summary: Which export fits which system
      security: []
      responses:
        "200":
          description: Every system, with its export or the reason that it has none.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExportList"
              example:
                exports:
                  - system: moodle
                    name: Moodle (CodeRunner)
                    path: /v1/problems/isbn/exports/coderunner.xml
                    hasLimits: true
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/isbn/exports/tests.zip:
    get:
      operationId: exportIsbnTests
      tags:
        - isbn
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: It changes nothing here, but lets one query serve every export.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: for
          in: query
          description: The judge whose layout is wanted. By default, only the tests.
          schema:
            type: string
            enum:
              - qingdao
              - dmoj
              - luogu
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: 01.in, 01.out and so on, in no folder, with what the chosen judge needs.
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/isbn/exports/icpc.zip:
    get:
      operationId: exportIsbnIcpc
      tags:
        - isbn
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: "A legacy ICPC problem package: statement, tests, validators and a solution."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/isbn/exports/hydro.zip:
    get:
      operationId: exportIsbnHydro
      tags:
        - isbn
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: "A Hydro problem: statements, tests, limits and a checker."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/isbn/exports/coderunner.xml:
    get:
      operationId: exportIsbnCoderunner
      tags:
        - isbn
      summary: A question for Moodle CodeRunner
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: type
          in: query
          description: The CodeRunner question type. Under multilanguage, each student picks C, C++, Java or Python.
          schema:
            type: string
            enum:
              - python3
              - multilanguage
            default: python3
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: Moodle XML. The example is the file's first lines.
          content:
            application/xml:
              schema:
                type: string
              example: |
                <?xml version="1.0" encoding="UTF-8"?>
                <quiz>
                <question type="coderunner">
                <name>
                <text><![CDATA[ISBN number]]></text>
                </name>
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/seat/solve:
    post:
      operationId: solveSeat
      tags:
        - seat
      summary: Solve
      description: Place K aisles between rows and L between columns so that they separate the most chatting pairs. Send the
        input as JSON or as judge text.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: format
          in: query
          description: The reply's format. It wins over Accept; with neither, the reply mirrors the request. `svg` is a picture,
            for contest sizes.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
        - name: explain
          in: query
          description: Adds `explanation`, evidence that a reader can verify, and selects JSON. For contest sizes.
          schema:
            type: boolean
            default: false
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SeatInput"
            example:
              rows: 4
              cols: 5
              rowAisles: 1
              colAisles: 2
              pairs: [[[4, 2], [4, 3]], [[2, 3], [3, 3]], [[2, 5], [2, 4]]]
          text/plain:
            schema:
              type: string
            example: |
              4 5 1 2 3
              4 2 4 3
              2 3 3 3
              2 5 2 4
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
              schema:
                $ref: "#/components/schemas/SeatOutput"
              example:
                afterRows: [2]
                afterCols: [2, 4]
                separated: 3
            text/plain:
              schema:
                type: string
              example: |
                2
                2 4
            image/svg+xml:
              schema:
                type: string
              example: >
                <svg xmlns="http://www.w3.org/2000/svg" role="img" width="440" height="471" viewBox="0 0 440
                471"><title>3 of 3 pairs separated</title><desc>The 4×5 room gets an aisle after row 2 and aisles after
                columns 2, 4. The right and bottom edges show how many pairs each gap would separate, and the aisles
                take the highest.</desc><rect x="0.5" y="0.5" width="439" height="470" rx="10" fill="#fff"
                stroke="#c5ccd6"/><g font-family="system-ui,sans-serif" text-anchor="middle" fill="#1c2430"
                stroke-linecap="round" stroke-linejoin="round"><g font-weight="bold"><g transform="translate(20 14)"><g
                font-size="18" text-anchor="start"><text x="0" y="20">3 of 3 pairs separated</text></g></g></g><g
                fill="#566173"><g transform="translate(20 41)"><g font-size="13" text-anchor="start"><text x="0"
                y="14.5">The 4×5 room gets an aisle after row 2 and aisles after</text><text x="0" y="34.5">columns 2,
                4. The right and bottom edges show how</text><text x="0" y="54.5">many pairs each gap would separate,
                and the aisles take</text><text x="0" y="74.5">the highest.</text></g></g></g><g transform="translate(52
                137)"><g transform="translate(16 20)"><g font-size="11" fill="#566173" text-anchor="end"><text x="-7"
                y="32">1</text><text x="-7" y="88">2</text><text x="-7" y="144">3</text><text x="-7"
                y="200">4</text></g><g font-size="11" fill="#566173"><text x="28" y="-7">1</text><text x="84"
                y="-7">2</text><text x="140" y="-7">3</text><text x="196" y="-7">4</text><text x="252"
                y="-7">5</text></g><path d="M14 14h28v28h-28zM70 14h28v28h-28zM126 14h28v28h-28zM182 14h28v28h-28zM238
                14h28v28h-28zM14 70h28v28h-28zM70 70h28v28h-28zM126 70h28v28h-28zM182 70h28v28h-28zM238 70h28v28h-28zM14
                126h28v28h-28zM70 126h28v28h-28zM126 126h28v28h-28zM182 126h28v28h-28zM238 126h28v28h-28zM14
                182h28v28h-28zM70 182h28v28h-28zM126 182h28v28h-28zM182 182h28v28h-28zM238 182h28v28h-28z"
                fill="#e9edf3" stroke="#c5ccd6"/><path d="M0 103.6h280v16.8h-280z" fill="#f7cf94"/><g font-size="11"
                fill="#566173"><text x="296" y="60">0</text><text x="296" y="172">0</text></g><g font-size="13"
                fill="#c2500a" font-weight="bold"><text x="296" y="116.5">1</text></g><path d="M103.6
                0h16.8v224h-16.8zM215.6 0h16.8v224h-16.8z" fill="#f7cf94"/><g font-size="11" fill="#566173"><text x="56"
                y="244">0</text><text x="168" y="244">0</text></g><g font-size="13" fill="#c2500a"
                font-weight="bold"><text x="112" y="244.5">1</text><text x="224" y="244.5">1</text></g><path d="M0
                0h280v224h-280z" fill="none" stroke="#566173" stroke-width="1"/><path d="M84 196L140 196M140 84L140
                140M252 84L196 84" fill="none" stroke="#0b7552" stroke-width="1.5"/><path d="M84 196h0M140 196h0M140
                84h0M140 140h0M252 84h0M196 84h0" fill="none" stroke="#0b7552" stroke-width="14"/></g></g><g><g
                transform="translate(20 433)"><g transform="translate(14 12)"><path d="M-6 -8h12q4 0 4 4v8q0 4-4
                4h-12q-4 0-4-4v-8q0-4 4-4z" fill="#f7cf94"/></g><g transform="translate(94 12)"><path d="M-10 0L10 0"
                fill="none" stroke="#0b7552" stroke-width="1.5"/><path d="M-10 0h0M10 0h0" fill="none" stroke="#0b7552"
                stroke-width="8"/></g><g transform="translate(233 12)"><path d="M-10 0L10 0" fill="none"
                stroke="#c01c35" stroke-width="8"/></g><g font-size="12" text-anchor="start"><text x="34"
                y="16.5">aisle</text><text x="114" y="16.5">separated pair</text><text x="253" y="16.5">still
                chatting</text></g></g></g></g></svg>
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/seat/check:
    post:
      operationId: checkSeat
      tags:
        - seat
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CheckRequest"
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
              required:
                - input
                - output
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
        "200":
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CheckResult"
              example:
                verdict: wrong_answer
                message: Line 2 holds "5", which is not the number of an aisle between columns.
                line: 2
                column: 3
                expected: 2 4
                actual: 2 5
                hints:
                  - id: first-seat-taken
                    message: You may be assuming that a pair's first seat is the upper or left one. Try a pair written the other way round.
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/seat/grade:
    post:
      operationId: gradeSeat
      tags:
        - seat
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole
        request. The inputs may total at most 400000 rows, columns and pairs.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/GradeRequest"
                - $ref: "#/components/schemas/SeededGradeRequest"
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
        "200":
          description: The score, and a verdict for each case.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Grade"
              example:
                passed: 0
                total: 1
                score: 0
                hints:
                  - id: first-seat-taken
                    message: You may be assuming that a pair's first seat is the upper or left one. Try a pair written the other way round.
                results:
                  - name: sample-1
                    verdict: wrong_answer
                    message: Line 2 holds "5", which is not the number of an aisle between columns.
                    line: 2
                    column: 3
                    expected: 2 4
                    actual: 2 5
                    hints:
                      - id: first-seat-taken
                        message: You may be assuming that a pair's first seat is the upper or left one. Try a pair written the other way round.
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "409":
          $ref: "#/components/responses/Error409"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/seat/tests:
    get:
      operationId: getSeatTests
      tags:
        - seat
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
      responses:
        "200":
          description: The tests, with their answers. The example has count=1.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Suite"
              example:
                problem: seat
                seed: "0"
                generator: 2
                tests:
                  - name: sample-1
                    input: |
                      4 5 1 2 3
                      4 2 4 3
                      2 3 3 3
                      2 5 2 4
                    output: |
                      2
                      2 4
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/seat/inputs:
    get:
      operationId: getSeatInputs
      tags:
        - seat
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many inputs. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 6
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
      responses:
        "200":
          description: The inputs. The example has a sample in place of them.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InputSet"
              example:
                problem: seat
                seed: "0"
                generator: 2
                fingerprint: 5f1d3a9c0b7e2468
                inputs:
                  - name: input-1
                    input: |
                      4 5 1 2 3
                      4 2 4 3
                      2 3 3 3
                      2 5 2 4
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/seat/shrink:
    post:
      operationId: shrinkSeat
      tags:
        - seat
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SeatInput"
            example:
              rows: 3
              cols: 3
              rowAisles: 0
              colAisles: 0
              pairs: []
          text/plain:
            schema:
              type: string
            example: |
              3 3 0 0 0
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
        "200":
          description: "The inputs: none where this one is the smallest."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SmallerInputs"
              example:
                inputs:
                  - |
                    2 2 0 0 0
                  - |
                    2 3 0 0 0
                  - |
                    3 2 0 0 0
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/seat/statement:
    get:
      operationId: getSeatStatement
      tags:
        - seat
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - name: format
          in: query
          description: It wins over Accept; with neither, HTML.
          schema:
            type: string
            enum:
              - html
              - markdown
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: fragment
          in: query
          description: "For HTML: only the <article>, with no style, to go inside your own page."
          schema:
            type: boolean
            default: false
      responses:
        "200":
          description: The statement. The HTML example has fragment=true.
          content:
            text/html:
              schema:
                type: string
              example: >
                <article class="statement" lang="en">

                <h1>Classroom aisles</h1>

                <p>The desks of a classroom form <code>M</code> rows and <code>N</code> columns, both numbered from 1.
                The teacher knows of <code>D</code> pairs of pupils who chat. The two pupils of a pair sit side by side,
                or one just behind the other.</p>

                <p>The teacher will open exactly <code>K</code> aisles between rows and <code>L</code> aisles between
                columns. Each aisle crosses the whole room, and aisle <code>i</code> runs between row (or column)
                <code>i</code> and <code>i+1</code>. A pair stops chatting when an aisle passes between its two pupils.
                Choose the aisles that stop the most pairs.</p>

                <p>Read from standard input, and write to standard output.</p>

                <h2>Input</h2>

                <p>The first line holds <code>M</code>, <code>N</code>, <code>K</code>, <code>L</code> and
                <code>D</code>. Each of the next <code>D</code> lines holds <code>r1 c1 r2 c2</code>: the row and column
                of one pupil of a pair, then those of the other. A pair that is listed several times counts each
                time.</p>

                <h2>Output</h2>

                <p>Two lines: first the <code>K</code> aisles between rows, then the <code>L</code> aisles between
                columns. Each line is in increasing order, with single spaces. A line with no aisles is empty.</p>

                <h2>Limits</h2>

                <ul><li>2 ≤ <code>M</code> ≤ 1000</li><li>2 ≤ <code>N</code> ≤ 1000</li><li>0 ≤ <code>D</code> ≤
                2000</li><li>0 ≤ <code>K</code> &lt; <code>M</code> and 0 ≤ <code>L</code> &lt;
                <code>N</code></li><li>Exactly one choice of aisles is best.</li></ul>

                <h2>Samples</h2>

                <table class="samples"><thead><tr><th scope="col">Input</th><th
                scope="col">Output</th></tr></thead><tbody>

                <tr><td><pre>4 5 1 2 3

                4 2 4 3

                2 3 3 3

                2 5 2 4

                </pre></td><td><pre>2

                2 4

                </pre></td></tr>

                </tbody></table>

                <p class="credit">Source: NOIP 2008 (China Computer Federation), junior division, problem 2. Retold by
                answerkey.</p>

                </article>
            text/markdown:
              schema:
                type: string
              example: >
                # Classroom aisles


                The desks of a classroom form `M` rows and `N` columns, both numbered from 1. The teacher knows of `D`
                pairs of pupils who chat. The two pupils of a pair sit side by side, or one just behind the other.


                The teacher will open exactly `K` aisles between rows and `L` aisles between columns. Each aisle crosses
                the whole room, and aisle `i` runs between row (or column) `i` and `i+1`. A pair stops chatting when an
                aisle passes between its two pupils. Choose the aisles that stop the most pairs.


                Read from standard input, and write to standard output.


                ## Input


                The first line holds `M`, `N`, `K`, `L` and `D`. Each of the next `D` lines holds `r1 c1 r2 c2`: the row
                and column of one pupil of a pair, then those of the other. A pair that is listed several times counts
                each time.


                ## Output


                Two lines: first the `K` aisles between rows, then the `L` aisles between columns. Each line is in
                increasing order, with single spaces. A line with no aisles is empty.


                ## Limits


                - 2 ≤ `M` ≤ 1000

                - 2 ≤ `N` ≤ 1000

                - 0 ≤ `D` ≤ 2000

                - 0 ≤ `K` \< `M` and 0 ≤ `L` \< `N`

                - Exactly one choice of aisles is best.


                ## Samples


                ### Input 1


                ```

                4 5 1 2 3

                4 2 4 3

                2 3 3 3

                2 5 2 4

                ```


                ### Output 1


                ```

                2

                2 4

                ```


                Source: NOIP 2008 (China Computer Federation), junior division, problem 2. Retold by answerkey.
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/seat:
    get:
      operationId: getSeat
      tags:
        - seat
      summary: Limits, samples and schemas
      security: []
      parameters:
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      responses:
        "200":
          description: The problem.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProblemDetail"
              example:
                id: seat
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
                limits:
                  contest:
                    rows:
                      min: 2
                      max: 1000
                    cols:
                      min: 2
                      max: 1000
                    pairs:
                      min: 0
                      max: 2000
                  service:
                    rows:
                      min: 1
                      max: 100000
                    cols:
                      min: 1
                      max: 100000
                    pairs:
                      min: 0
                      max: 200000
                contestRules:
                  - Exactly one plan is best.
                hasPicture: true
                hasExplanation: true
                generator: 2
                options: {}
                samples:
                  - input: |
                      4 5 1 2 3
                      4 2 4 3
                      2 3 3 3
                      2 5 2 4
                    output: |
                      2
                      2 4
                jsonSample:
                  rows: 4
                  cols: 5
                  rowAisles: 1
                  colAisles: 2
                  pairs: [[[4, 2], [4, 3]], [[2, 3], [3, 3]], [[2, 5], [2, 4]]]
                schemas:
                  input:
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
                            prefixItems:
                              - type: integer
                                minimum: 1
                                maximum: 100000
                              - type: integer
                                minimum: 1
                                maximum: 100000
                            items: false
                            minItems: 2
                            maxItems: 2
                          minItems: 2
                          maxItems: 2
                    required:
                      - rows
                      - cols
                      - rowAisles
                      - colAisles
                      - pairs
                    additionalProperties: false
                  output:
                    type: object
                    properties:
                      afterRows:
                        description: The rows that an aisle follows, ascending.
                        type: array
                        items:
                          type: integer
                      afterCols:
                        description: The columns that an aisle follows, ascending.
                        type: array
                        items:
                          type: integer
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
                                prefixItems:
                                  - type: integer
                                  - type: integer
                                items: false
                                minItems: 2
                                maxItems: 2
                                description: "[row, col], from 1."
                            description: The pairs that no aisle separates, in the input's order. A repeated pair is listed each time.
                        required:
                          - chatting
                    required:
                      - afterRows
                      - afterCols
                      - separated
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/seat/exports:
    get:
      operationId: listSeatExports
      tags:
        - seat
      summary: Which export fits which system
      security: []
      responses:
        "200":
          description: Every system, with its export or the reason that it has none.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExportList"
              example:
                exports:
                  - system: moodle
                    name: Moodle (CodeRunner)
                    path: /v1/problems/seat/exports/coderunner.xml
                    hasLimits: true
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/seat/exports/tests.zip:
    get:
      operationId: exportSeatTests
      tags:
        - seat
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: It changes nothing here, but lets one query serve every export.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: for
          in: query
          description: The judge whose layout is wanted. By default, only the tests.
          schema:
            type: string
            enum:
              - qingdao
              - dmoj
              - luogu
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: 01.in, 01.out and so on, in no folder, with what the chosen judge needs.
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/seat/exports/icpc.zip:
    get:
      operationId: exportSeatIcpc
      tags:
        - seat
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: "A legacy ICPC problem package: statement, tests, validators and a solution."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/seat/exports/hydro.zip:
    get:
      operationId: exportSeatHydro
      tags:
        - seat
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: "A Hydro problem: statements, tests, limits and a checker."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/seat/exports/coderunner.xml:
    get:
      operationId: exportSeatCoderunner
      tags:
        - seat
      summary: A question for Moodle CodeRunner
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: type
          in: query
          description: The CodeRunner question type. Under multilanguage, each student picks C, C++, Java or Python.
          schema:
            type: string
            enum:
              - python3
              - multilanguage
            default: python3
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: Moodle XML. The example is the file's first lines.
          content:
            application/xml:
              schema:
                type: string
              example: |
                <?xml version="1.0" encoding="UTF-8"?>
                <quiz>
                <question type="coderunner">
                <name>
                <text><![CDATA[Classroom aisles]]></text>
                </name>
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/ball/solve:
    post:
      operationId: solveBall
      tags:
        - ball
      summary: Solve
      description: Count the sequences of m passes between neighbours in a ring of n that bring the ball back to its start.
        Send the input as JSON or as judge text.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: format
          in: query
          description: The reply's format. It wins over Accept; with neither, the reply mirrors the request. `svg` is a picture,
            for contest sizes.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
        - name: explain
          in: query
          description: Adds `explanation`, evidence that a reader can verify, and selects JSON. For contest sizes.
          schema:
            type: boolean
            default: false
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BallInput"
            example:
              players: 3
              passes: 3
          text/plain:
            schema:
              type: string
            example: |
              3 3
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
              schema:
                $ref: "#/components/schemas/BallOutput"
              example:
                ways: "2"
            text/plain:
              schema:
                type: string
              example: |
                2
            image/svg+xml:
              schema:
                type: string
              example: >
                <svg xmlns="http://www.w3.org/2000/svg" role="img" width="440" height="439" viewBox="0 0 440
                439"><title>2 ways back to player 1</title><desc>3 players make 3 passes, each to the left or the right.
                The ways to reach a player are the sum of the ways to reach the two neighbours one pass
                earlier.</desc><rect x="0.5" y="0.5" width="439" height="438" rx="10" fill="#fff" stroke="#c5ccd6"/><g
                font-family="system-ui,sans-serif" text-anchor="middle" fill="#1c2430" stroke-linecap="round"
                stroke-linejoin="round"><g font-weight="bold"><g transform="translate(20 14)"><g font-size="18"
                text-anchor="start"><text x="0" y="20">2 ways back to player 1</text></g></g></g><g fill="#566173"><g
                transform="translate(20 41)"><g font-size="13" text-anchor="start"><text x="0" y="14.5">3 players make 3
                passes, each to the left or the right.</text><text x="0" y="34.5">The ways to reach a player are the sum
                of the ways to</text><text x="0" y="54.5">reach the two neighbours one pass
                earlier.</text></g></g></g><g transform="translate(101 117)"><g transform="translate(0 0)"><path
                d="M128.5 53.45L178.78 140.55M178.9 133.55L178.78 140.55L172.66 137.15M128.38 60.45L128.5 53.45L134.62
                56.85M169.28 157L68.72 157M74.72 160.6L68.72 157L74.72 153.4M163.28 153.4L169.28 157L163.28 160.6M59.22
                140.55L109.5 53.45M103.38 56.85L109.5 53.45L109.62 60.45M65.34 137.15L59.22 140.55L59.1 133.55"
                fill="none" stroke="#566173" stroke-width="1.5"/><path d="M173.28 157a15 15 0 1 0 30 0a15 15 0 1 0-30
                0M34.72 157a15 15 0 1 0 30 0a15 15 0 1 0-30 0" fill="#fff" stroke="#566173"/><path d="M104 37a15 15 0 1
                0 30 0a15 15 0 1 0-30 0" fill="#ffe2bd" stroke="#c2500a" stroke-width="3"/><g font-size="14"><text
                x="119" y="42">1</text><text x="188.28" y="162">2</text><text x="49.72" y="162">3</text></g><g
                font-size="13" fill="#1d5fbf" font-weight="bold"><text x="119" y="14.5">2</text><text x="215.63"
                y="175">3</text><text x="22.37" y="175">3</text></g><g font-size="15" fill="#566173"><text x="119"
                y="122.5">3 passes</text></g></g><g transform="translate(27 212)"><g font-size="13"
                text-anchor="start"><text x="0" y="14.5">Who holds the ball, in turn:</text><text x="0"
                y="34.5">1→2→3→1</text><text x="0" y="54.5">1→3→2→1</text></g></g></g><g><g transform="translate(20
                401)"><g transform="translate(14 12)"><path d="M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0" fill="#ffe2bd"
                stroke="#c2500a" stroke-width="3"/></g><g transform="translate(182 12)"><g font-size="13" fill="#1d5fbf"
                font-weight="bold"><text x="0" y="4.5">n</text></g></g><g font-size="12" text-anchor="start"><text
                x="34" y="16.5">starts with the ball</text><text x="202" y="16.5">outside: the ways to end
                there</text></g></g></g></g></svg>
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/ball/check:
    post:
      operationId: checkBall
      tags:
        - ball
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CheckRequest"
            example:
              input: |
                3 3
              output: |
                0
          multipart/form-data:
            schema:
              type: object
              required:
                - input
                - output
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
        "200":
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CheckResult"
              example:
                verdict: wrong_answer
                message: Line 1 differs from the answer.
                line: 1
                column: 1
                expected: "2"
                actual: "0"
                hints:
                  - id: ring-not-closed
                    message: 4 known mistakes print just this, and this input can't tell them apart. Your players may be standing in a line.
                      Who are the two neighbours of the first player, and of the last?
                  - id: laps-ignored
                    message: You may be counting only sequences with as many passes to the left as to the right. Can the ball come back in
                      another way?
                  - id: updated-in-place
                    message: "You may be overwriting a count that the same pass still needs. Trace one pass on paper: which values are old,
                      and which new?"
                  - id: ring-too-large
                    message: Your ring may have a player too many. Do you number the players from 0 or from 1, and where do you wrap round?
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/ball/grade:
    post:
      operationId: gradeBall
      tags:
        - ball
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole
        request. The inputs may total at most 100000 passes.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/GradeRequest"
                - $ref: "#/components/schemas/SeededGradeRequest"
            example:
              cases:
                - name: sample-1
                  input: |
                    3 3
                  output: |
                    0
      responses:
        "200":
          description: The score, and a verdict for each case.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Grade"
              example:
                passed: 0
                total: 1
                score: 0
                hints:
                  - id: ring-not-closed
                    message: 4 known mistakes print just this, and this input can't tell them apart. Your players may be standing in a line.
                      Who are the two neighbours of the first player, and of the last?
                  - id: laps-ignored
                    message: You may be counting only sequences with as many passes to the left as to the right. Can the ball come back in
                      another way?
                  - id: updated-in-place
                    message: "You may be overwriting a count that the same pass still needs. Trace one pass on paper: which values are old,
                      and which new?"
                  - id: ring-too-large
                    message: Your ring may have a player too many. Do you number the players from 0 or from 1, and where do you wrap round?
                results:
                  - name: sample-1
                    verdict: wrong_answer
                    message: Line 1 differs from the answer.
                    line: 1
                    column: 1
                    expected: "2"
                    actual: "0"
                    hints:
                      - id: ring-not-closed
                        message: 4 known mistakes print just this, and this input can't tell them apart. Your players may be standing in a line.
                          Who are the two neighbours of the first player, and of the last?
                      - id: laps-ignored
                        message: You may be counting only sequences with as many passes to the left as to the right. Can the ball come back in
                          another way?
                      - id: updated-in-place
                        message: "You may be overwriting a count that the same pass still needs. Trace one pass on paper: which values are old,
                          and which new?"
                      - id: ring-too-large
                        message: Your ring may have a player too many. Do you number the players from 0 or from 1, and where do you wrap round?
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "409":
          $ref: "#/components/responses/Error409"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/ball/tests:
    get:
      operationId: getBallTests
      tags:
        - ball
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
      responses:
        "200":
          description: The tests, with their answers. The example has count=1.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Suite"
              example:
                problem: ball
                seed: "0"
                generator: 2
                tests:
                  - name: sample-1
                    input: |
                      3 3
                    output: |
                      2
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/ball/inputs:
    get:
      operationId: getBallInputs
      tags:
        - ball
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many inputs. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 6
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
      responses:
        "200":
          description: The inputs. The example has a sample in place of them.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InputSet"
              example:
                problem: ball
                seed: "0"
                generator: 2
                fingerprint: 5f1d3a9c0b7e2468
                inputs:
                  - name: input-1
                    input: |
                      3 3
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/ball/shrink:
    post:
      operationId: shrinkBall
      tags:
        - ball
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BallInput"
            example:
              players: 4
              passes: 2
          text/plain:
            schema:
              type: string
            example: |
              4 2
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
        "200":
          description: "The inputs: none where this one is the smallest."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SmallerInputs"
              example:
                inputs:
                  - |
                    3 2
                  - |
                    4 1
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/ball/statement:
    get:
      operationId: getBallStatement
      tags:
        - ball
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - name: format
          in: query
          description: It wins over Accept; with neither, HTML.
          schema:
            type: string
            enum:
              - html
              - markdown
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: fragment
          in: query
          description: "For HTML: only the <article>, with no style, to go inside your own page."
          schema:
            type: boolean
            default: false
      responses:
        "200":
          description: The statement. The HTML example has fragment=true.
          content:
            text/html:
              schema:
                type: string
              example: >
                <article class="statement" lang="en">

                <h1>Passing the ball</h1>

                <p><code>n</code> players stand in a ring, and the first of them holds a ball. In each pass, whoever
                holds the ball hands it to the neighbour on the left or to the one on the right.</p>

                <p>In how many ways can the ball be back with the first player after exactly <code>m</code> passes? Two
                ways differ if their sequences of holders differ. The first player may also get the ball along the
                way.</p>

                <p>Read from standard input, and write to standard output.</p>

                <h2>Input</h2>

                <p>One line with the integers <code>n</code> and <code>m</code>.</p>

                <h2>Output</h2>

                <p>The number of ways.</p>

                <h2>Limits</h2>

                <ul><li>3 ≤ <code>n</code> ≤ 30</li><li>1 ≤ <code>m</code> ≤ 30</li></ul>

                <h2>Samples</h2>

                <table class="samples"><thead><tr><th scope="col">Input</th><th
                scope="col">Output</th></tr></thead><tbody>

                <tr><td><pre>3 3

                </pre></td><td><pre>2

                </pre></td></tr>

                </tbody></table>

                <p class="credit">Source: NOIP 2008 (China Computer Federation), junior division, problem 3. Retold by
                answerkey.</p>

                </article>
            text/markdown:
              schema:
                type: string
              example: >
                # Passing the ball


                `n` players stand in a ring, and the first of them holds a ball. In each pass, whoever holds the ball
                hands it to the neighbour on the left or to the one on the right.


                In how many ways can the ball be back with the first player after exactly `m` passes? Two ways differ if
                their sequences of holders differ. The first player may also get the ball along the way.


                Read from standard input, and write to standard output.


                ## Input


                One line with the integers `n` and `m`.


                ## Output


                The number of ways.


                ## Limits


                - 3 ≤ `n` ≤ 30

                - 1 ≤ `m` ≤ 30


                ## Samples


                ### Input 1


                ```

                3 3

                ```


                ### Output 1


                ```

                2

                ```


                Source: NOIP 2008 (China Computer Federation), junior division, problem 3. Retold by answerkey.
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/ball:
    get:
      operationId: getBall
      tags:
        - ball
      summary: Limits, samples and schemas
      security: []
      parameters:
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      responses:
        "200":
          description: The problem.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProblemDetail"
              example:
                id: ball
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
                limits:
                  contest:
                    players:
                      min: 3
                      max: 30
                    passes:
                      min: 1
                      max: 30
                  service:
                    players:
                      min: 3
                      max: 1000000
                    passes:
                      min: 0
                      max: 10000
                contestRules: []
                hasPicture: true
                hasExplanation: true
                generator: 2
                options: {}
                samples:
                  - input: |
                      3 3
                    output: |
                      2
                jsonSample:
                  players: 3
                  passes: 3
                schemas:
                  input:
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
                    required:
                      - players
                      - passes
                    additionalProperties: false
                  output:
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
                              items:
                                type: integer
                            description: The first 20 sequences, in lexicographic order. Each lists the m + 1 holders of the ball, numbered from 1,
                              and starts and ends with 1.
                        required:
                          - examples
                    required:
                      - ways
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/ball/exports:
    get:
      operationId: listBallExports
      tags:
        - ball
      summary: Which export fits which system
      security: []
      responses:
        "200":
          description: Every system, with its export or the reason that it has none.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExportList"
              example:
                exports:
                  - system: moodle
                    name: Moodle (CodeRunner)
                    path: /v1/problems/ball/exports/coderunner.xml
                    hasLimits: true
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/ball/exports/tests.zip:
    get:
      operationId: exportBallTests
      tags:
        - ball
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: It changes nothing here, but lets one query serve every export.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: for
          in: query
          description: The judge whose layout is wanted. By default, only the tests.
          schema:
            type: string
            enum:
              - qingdao
              - dmoj
              - luogu
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: 01.in, 01.out and so on, in no folder, with what the chosen judge needs.
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/ball/exports/icpc.zip:
    get:
      operationId: exportBallIcpc
      tags:
        - ball
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: "A legacy ICPC problem package: statement, tests, validators and a solution."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/ball/exports/hydro.zip:
    get:
      operationId: exportBallHydro
      tags:
        - ball
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: "A Hydro problem: statements, tests, limits and a checker."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/ball/exports/coderunner.xml:
    get:
      operationId: exportBallCoderunner
      tags:
        - ball
      summary: A question for Moodle CodeRunner
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: type
          in: query
          description: The CodeRunner question type. Under multilanguage, each student picks C, C++, Java or Python.
          schema:
            type: string
            enum:
              - python3
              - multilanguage
            default: python3
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: Moodle XML. The example is the file's first lines.
          content:
            application/xml:
              schema:
                type: string
              example: |
                <?xml version="1.0" encoding="UTF-8"?>
                <quiz>
                <question type="coderunner">
                <name>
                <text><![CDATA[Passing the ball]]></text>
                </name>
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/drawing/solve:
    post:
      operationId: solveDrawing
      tags:
        - drawing
      summary: Solve
      description: Draw a grid of cube stacks in characters, with nearer, higher and further-right cubes hiding the others.
        Send the input as JSON or as judge text.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: format
          in: query
          description: The reply's format. It wins over Accept; with neither, the reply mirrors the request. `svg` is a picture,
            for contest sizes.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
        - name: explain
          in: query
          description: Adds `explanation`, evidence that a reader can verify, and selects JSON. For contest sizes.
          schema:
            type: boolean
            default: false
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DrawingInput"
            example:
              heights: [[2, 2, 1, 2], [2, 2, 1, 1], [3, 2, 1, 2]]
          text/plain:
            schema:
              type: string
            example: |
              3 4
              2 2 1 2
              2 2 1 1
              3 2 1 2
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
              schema:
                $ref: "#/components/schemas/DrawingOutput"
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
              schema:
                type: string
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
              schema:
                type: string
              example: >
                <svg xmlns="http://www.w3.org/2000/svg" role="img" width="440" height="414" viewBox="0 0 440
                414"><title>21 cubes in 13 lines</title><desc>The last row of the input is at the front. Nearer, higher
                and further-right cubes hide the others, just as in the text. It is 23 characters wide, and the stack at
                (1,1) sets its height. A number is the count of cubes in its stack.</desc><rect x="0.5" y="0.5"
                width="439" height="413" rx="10" fill="#fff" stroke="#c5ccd6"/><g font-family="system-ui,sans-serif"
                text-anchor="middle" fill="#1c2430" stroke-linecap="round" stroke-linejoin="round"><g
                font-weight="bold"><g transform="translate(20 14)"><g font-size="18" text-anchor="start"><text x="0"
                y="20">21 cubes in 13 lines</text></g></g></g><g fill="#566173"><g transform="translate(20 41)"><g
                font-size="13" text-anchor="start"><text x="0" y="14.5">The last row of the input is at the front.
                Nearer, higher</text><text x="0" y="34.5">and further-right cubes hide the others, just as in the
                text.</text><text x="0" y="54.5">It is 23 characters wide, and the stack at (1,1) sets its</text><text
                x="0" y="74.5">height.</text></g></g></g><g transform="translate(77 137)"><g transform="translate(0 14)
                scale(13 16.25)" stroke="#1c2430" stroke-width="0.08"><path d="M8 2l2-2v3l-2 2zM12 2l2-2v6l-2 2zm2 1l-2
                2M16 5l2-2v3l-2 2zM20 2l2-2v6l-2 2zm2 1l-2 2" fill="#639ad7"/><path d="M4 2l2-2h4l-2 2zM8 2l2-2h4l-2
                2zM12 5l2-2h4l-2 2zM16 2l2-2h4l-2 2z" fill="#f5f9fe"/><path d="M8 2h-4v3h4zM12 2h-4v6h4zm-4 3h4M16
                5h-4v3h4zM20 2h-4v6h4zm-4 3h4" fill="#b3d0ef"/><g font-size="1.3" stroke="none"><text x="7"
                y="1.5">2</text><text x="11" y="1.5">2</text><text x="15" y="4.5">1</text><text x="19"
                y="1.5">2</text></g><path d="M6 4l2-2v3l-2 2zM10 4l2-2v6l-2 2zm2 1l-2 2M14 7l2-2v3l-2 2zM18 7l2-2v3l-2
                2z" fill="#639ad7"/><path d="M2 4l2-2h4l-2 2zM6 4l2-2h4l-2 2zM10 7l2-2h4l-2 2zM14 7l2-2h4l-2 2z"
                fill="#f5f9fe"/><path d="M6 4h-4v3h4zM10 4h-4v6h4zm-4 3h4M14 7h-4v3h4zM18 7h-4v3h4z" fill="#b3d0ef"/><g
                font-size="1.3" stroke="none"><text x="5" y="3.5">2</text><text x="9" y="3.5">2</text><text x="13"
                y="6.5">1</text><text x="17" y="6.5">1</text></g><path d="M4 3l2-2v9l-2 2zm2 1l-2 2m2 1l-2 2M8
                6l2-2v6l-2 2zm2 1l-2 2M12 9l2-2v3l-2 2zM16 6l2-2v6l-2 2zm2 1l-2 2" fill="#639ad7"/><path d="M0
                3l2-2h4l-2 2zM4 6l2-2h4l-2 2zM8 9l2-2h4l-2 2zM12 6l2-2h4l-2 2z" fill="#f5f9fe"/><path d="M4 3h-4v9h4zm-4
                3h4m-4 3h4M8 6h-4v6h4zm-4 3h4M12 9h-4v3h4zM16 6h-4v6h4zm-4 3h4" fill="#b3d0ef"/><g font-size="1.3"
                stroke="none"><text x="3" y="2.5">3</text><text x="7" y="5.5">2</text><text x="11" y="8.5">1</text><text
                x="15" y="5.5">2</text></g></g><path d="M104 12l-6-10h12z" fill="#c2500a"/></g><g><g
                transform="translate(20 358)"><g transform="translate(14 12)"><path d="M0 5l-6-10h12z"
                fill="#c2500a"/></g><g font-size="12" text-anchor="start"><text x="34" y="16.5">the stack that sets the
                height</text></g></g></g><g fill="#566173"><g transform="translate(20 382)"><g font-size="12"
                text-anchor="start"><text x="0" y="13.5">A number is the count of cubes in its
                stack.</text></g></g></g></g></svg>
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/drawing/check:
    post:
      operationId: checkDrawing
      tags:
        - drawing
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CheckRequest"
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
              required:
                - input
                - output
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
        "200":
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CheckResult"
              example:
                verdict: wrong_answer
                message: Line 2 differs from the answer.
                line: 2
                column: 6
                expected: ..+---+  /   /|../   /|
                actual: ..+--/   /   /|../   /|
                hints:
                  - id: painted-front-to-back
                    message: Stacks at the back may be covering those in front. Where two cubes overlap, which one do you draw last?
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/drawing/grade:
    post:
      operationId: gradeDrawing
      tags:
        - drawing
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole
        request. The inputs may total at most 250000 cells.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/GradeRequest"
                - $ref: "#/components/schemas/SeededGradeRequest"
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
        "200":
          description: The score, and a verdict for each case.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Grade"
              example:
                passed: 1
                total: 2
                score: 0.5
                hints:
                  - id: painted-front-to-back
                    message: Stacks at the back may be covering those in front. Where two cubes overlap, which one do you draw last?
                results:
                  - name: sample-1
                    verdict: wrong_answer
                    message: Line 2 differs from the answer.
                    line: 2
                    column: 6
                    expected: ..+---+  /   /|../   /|
                    actual: ..+--/   /   /|../   /|
                    hints:
                      - id: painted-front-to-back
                        message: Stacks at the back may be covering those in front. Where two cubes overlap, which one do you draw last?
                  - name: sample-2
                    verdict: accepted
                    message: The output is right.
                    hints: []
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "409":
          $ref: "#/components/responses/Error409"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/drawing/tests:
    get:
      operationId: getDrawingTests
      tags:
        - drawing
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
      responses:
        "200":
          description: The tests, with their answers. The example has count=1.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Suite"
              example:
                problem: drawing
                seed: "0"
                generator: 2
                tests:
                  - name: sample-1
                    input: |
                      3 4
                      2 2 1 2
                      2 2 1 1
                      3 2 1 2
                    output: |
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
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/drawing/inputs:
    get:
      operationId: getDrawingInputs
      tags:
        - drawing
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many inputs. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 6
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
      responses:
        "200":
          description: The inputs. The example has a sample in place of them.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InputSet"
              example:
                problem: drawing
                seed: "0"
                generator: 2
                fingerprint: 5f1d3a9c0b7e2468
                inputs:
                  - name: input-1
                    input: |
                      3 4
                      2 2 1 2
                      2 2 1 1
                      3 2 1 2
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/drawing/shrink:
    post:
      operationId: shrinkDrawing
      tags:
        - drawing
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DrawingInput"
            example:
              heights: [[1], [1]]
          text/plain:
            schema:
              type: string
            example: |
              2 1
              1
              1
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
        "200":
          description: "The inputs: none where this one is the smallest."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SmallerInputs"
              example:
                inputs:
                  - |
                    1 1
                    1
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/drawing/statement:
    get:
      operationId: getDrawingStatement
      tags:
        - drawing
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - name: format
          in: query
          description: It wins over Accept; with neither, HTML.
          schema:
            type: string
            enum:
              - html
              - markdown
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: fragment
          in: query
          description: "For HTML: only the <article>, with no style, to go inside your own page."
          schema:
            type: boolean
            default: false
      responses:
        "200":
          description: The statement. The HTML example has fragment=true.
          content:
            text/html:
              schema:
                type: string
              example: >
                <article class="statement" lang="en">

                <h1>Drawing cubes</h1>

                <p>A floor is divided into <code>m</code> rows and <code>n</code> columns, and each cell holds a stack
                of equal cubes. Draw the scene in characters, as seen from the front, above and the right. One cube
                looks like this; the dots are background, and the spaces are part of the cube:</p>

                <pre>..+---+

                ./   /|

                +---+ |

                |   | +

                |   |/.

                +---+..</pre>

                <p>Neighbouring cubes share their edges:</p>

                <ul><li>The cube in the next column is drawn 4 characters to the right.</li><li>The cube on top is drawn
                3 lines higher.</li><li>The cube in the row behind is drawn 2 characters to the right and 2 lines
                higher.</li></ul>

                <p>Cubes are opaque. Where two overlap in the picture, you see the one that is nearer the front or,
                within one row, the one that is higher up or further to the right.</p>

                <p>Read from standard input, and write to standard output.</p>

                <h2>Input</h2>

                <p>The first line holds <code>m</code> and <code>n</code>. Then come <code>m</code> lines of
                <code>n</code> integers each: the number of cubes <code>h</code> in each stack. The first of these lines
                is the back row, and the last is the front row.</p>

                <h2>Output</h2>

                <p>The smallest rectangle of characters that holds the whole picture, with <code>.</code> wherever there
                is no cube.</p>

                <h2>Limits</h2>

                <ul><li>1 ≤ <code>m</code> ≤ 50</li><li>1 ≤ <code>n</code> ≤ 50</li><li>1 ≤ <code>h</code> ≤
                100</li></ul>

                <h2>Samples</h2>

                <table class="samples"><thead><tr><th scope="col">Input</th><th
                scope="col">Output</th></tr></thead><tbody>

                <tr><td><pre>3 4

                2 2 1 2

                2 2 1 1

                3 2 1 2

                </pre></td><td><pre>......+---+---+...+---+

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

                </pre></td></tr>

                <tr><td><pre>1 1

                1

                </pre></td><td><pre>..+---+

                ./   /|

                +---+ |

                |   | +

                |   |/.

                +---+..

                </pre></td></tr>

                </tbody></table>

                <p class="credit">Source: NOIP 2008 (China Computer Federation), junior division, problem 4. Retold by
                answerkey.</p>

                </article>
            text/markdown:
              schema:
                type: string
              example: >
                # Drawing cubes


                A floor is divided into `m` rows and `n` columns, and each cell holds a stack of equal cubes. Draw the
                scene in characters, as seen from the front, above and the right. One cube looks like this; the dots are
                background, and the spaces are part of the cube:


                ```

                ..+---+

                ./   /|

                +---+ |

                |   | +

                |   |/.

                +---+..

                ```


                Neighbouring cubes share their edges:


                - The cube in the next column is drawn 4 characters to the right.

                - The cube on top is drawn 3 lines higher.

                - The cube in the row behind is drawn 2 characters to the right and 2 lines higher.


                Cubes are opaque. Where two overlap in the picture, you see the one that is nearer the front or, within
                one row, the one that is higher up or further to the right.


                Read from standard input, and write to standard output.


                ## Input


                The first line holds `m` and `n`. Then come `m` lines of `n` integers each: the number of cubes `h` in
                each stack. The first of these lines is the back row, and the last is the front row.


                ## Output


                The smallest rectangle of characters that holds the whole picture, with `.` wherever there is no cube.


                ## Limits


                - 1 ≤ `m` ≤ 50

                - 1 ≤ `n` ≤ 50

                - 1 ≤ `h` ≤ 100


                ## Samples


                ### Input 1


                ```

                3 4

                2 2 1 2

                2 2 1 1

                3 2 1 2

                ```


                ### Output 1


                ```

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

                ```


                ### Input 2


                ```

                1 1

                1

                ```


                ### Output 2


                ```

                ..+---+

                ./   /|

                +---+ |

                |   | +

                |   |/.

                +---+..

                ```


                Source: NOIP 2008 (China Computer Federation), junior division, problem 4. Retold by answerkey.
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/drawing:
    get:
      operationId: getDrawing
      tags:
        - drawing
      summary: Limits, samples and schemas
      security: []
      parameters:
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      responses:
        "200":
          description: The problem.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProblemDetail"
              example:
                id: drawing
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
                    value:
                      min: 1
                      max: 100
                  service:
                    rows:
                      min: 1
                      max: 500
                    cols:
                      min: 1
                      max: 500
                    cells:
                      min: 1
                      max: 250000
                    value:
                      min: 1
                      max: 1000
                contestRules: []
                hasPicture: true
                hasExplanation: true
                generator: 2
                options: {}
                samples:
                  - input: |
                      3 4
                      2 2 1 2
                      2 2 1 1
                      3 2 1 2
                    output: |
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
                  - input: |
                      1 1
                      1
                    output: |
                      ..+---+
                      ./   /|
                      +---+ |
                      |   | +
                      |   |/.
                      +---+..
                jsonSample:
                  heights: [[2, 2, 1, 2], [2, 2, 1, 1], [3, 2, 1, 2]]
                schemas:
                  input:
                    type: object
                    properties:
                      heights:
                        description: The cubes in each stack. The last row is the front. Rows have equal length, with at most 250000 cells in
                          all.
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
                    required:
                      - heights
                    additionalProperties: false
                  output:
                    type: object
                    properties:
                      lines:
                        description: The picture, top line first.
                        type: array
                        items:
                          type: string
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
                            prefixItems:
                              - type: integer
                              - type: integer
                            items: false
                            minItems: 2
                            maxItems: 2
                            description: "The cell whose stack reaches the top line: the first in row-major order, if several do."
                        required:
                          - width
                          - height
                          - top
                    required:
                      - lines
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/drawing/exports:
    get:
      operationId: listDrawingExports
      tags:
        - drawing
      summary: Which export fits which system
      security: []
      responses:
        "200":
          description: Every system, with its export or the reason that it has none.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExportList"
              example:
                exports:
                  - system: moodle
                    name: Moodle (CodeRunner)
                    path: /v1/problems/drawing/exports/coderunner.xml
                    hasLimits: true
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/drawing/exports/tests.zip:
    get:
      operationId: exportDrawingTests
      tags:
        - drawing
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: It changes nothing here, but lets one query serve every export.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: for
          in: query
          description: The judge whose layout is wanted. By default, only the tests.
          schema:
            type: string
            enum:
              - qingdao
              - dmoj
              - luogu
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: 01.in, 01.out and so on, in no folder, with what the chosen judge needs.
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/drawing/exports/icpc.zip:
    get:
      operationId: exportDrawingIcpc
      tags:
        - drawing
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: "A legacy ICPC problem package: statement, tests, validators and a solution."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/drawing/exports/hydro.zip:
    get:
      operationId: exportDrawingHydro
      tags:
        - drawing
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: "A Hydro problem: statements, tests, limits and a checker."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/drawing/exports/coderunner.xml:
    get:
      operationId: exportDrawingCoderunner
      tags:
        - drawing
      summary: A question for Moodle CodeRunner
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: type
          in: query
          description: The CodeRunner question type. Under multilanguage, each student picks C, C++, Java or Python.
          schema:
            type: string
            enum:
              - python3
              - multilanguage
            default: python3
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: Moodle XML. The example is the file's first lines.
          content:
            application/xml:
              schema:
                type: string
              example: |
                <?xml version="1.0" encoding="UTF-8"?>
                <quiz>
                <question type="coderunner">
                <name>
                <text><![CDATA[Drawing cubes]]></text>
                </name>
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/word/solve:
    post:
      operationId: solveWord
      tags:
        - word
      summary: Solve
      description: Say whether the count of a word's most frequent letter minus that of its least frequent one is prime. Send
        the input as JSON or as judge text.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: format
          in: query
          description: The reply's format. It wins over Accept; with neither, the reply mirrors the request. `svg` is a picture,
            for contest sizes.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
        - name: explain
          in: query
          description: Adds `explanation`, evidence that a reader can verify, and selects JSON. For contest sizes.
          schema:
            type: boolean
            default: false
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WordInput"
            example:
              word: error
          text/plain:
            schema:
              type: string
            example: |
              error
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
              schema:
                $ref: "#/components/schemas/WordOutput"
              example:
                lucky: true
                difference: 2
            text/plain:
              schema:
                type: string
              example: |
                Lucky Word
                2
            image/svg+xml:
              schema:
                type: string
              example: >
                <svg xmlns="http://www.w3.org/2000/svg" role="img" width="440" height="285" viewBox="0 0 440
                285"><title>Lucky word: 2 is prime</title><desc>In &quot;error&quot;, a letter occurs at most 3 times
                (r) and at least 1 time (e). The difference, 2, is prime. Letters that do not occur take no
                part.</desc><rect x="0.5" y="0.5" width="439" height="284" rx="10" fill="#fff" stroke="#c5ccd6"/><g
                font-family="system-ui,sans-serif" text-anchor="middle" fill="#1c2430" stroke-linecap="round"
                stroke-linejoin="round"><g font-weight="bold"><g transform="translate(20 14)"><g font-size="18"
                text-anchor="start"><text x="0" y="20">Lucky word: 2 is prime</text></g></g></g><g fill="#566173"><g
                transform="translate(20 41)"><g font-size="13" text-anchor="start"><text x="0" y="14.5">In
                &quot;error&quot;, a letter occurs at most 3 times (r) and at least</text><text x="0" y="34.5">1 time
                (e). The difference, 2, is prime.</text></g></g></g><g transform="translate(96 97)"><path d="M4
                86h26v32h-26zM38 86h26v32h-26zM72 86h26v32h-26zM72 54h26v32h-26zM72 22h26v32h-26z" fill="#d3e4fa"
                stroke="#1d5fbf"/><path d="M0 22L124 22M0 86L124 86" fill="none" stroke="#c2500a" stroke-width="1.5"
                stroke-dasharray="4 3" stroke-linecap="butt"/><path d="M118 23L118 85M121.6 79L118 85L114.4 79M114.4
                29L118 23L121.6 29" fill="none" stroke="#c2500a" stroke-width="2"/><g font-size="12"><text x="17"
                y="80.5">1</text><text x="51" y="80.5">1</text><text x="85" y="16.5">3</text></g><g font-size="16"
                font-weight="bold"><text x="17" y="138">e</text><text x="51" y="138">o</text><text x="85"
                y="138">r</text></g><g font-size="15" fill="#c2500a" font-weight="bold" text-anchor="start"><text
                x="132" y="59.5">3 − 1 = 2</text></g></g><g fill="#566173"><g transform="translate(20 253)"><g
                font-size="12" text-anchor="start"><text x="0" y="13.5">Letters that do not occur take no
                part.</text></g></g></g></g></svg>
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/word/check:
    post:
      operationId: checkWord
      tags:
        - word
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CheckRequest"
            example:
              input: |
                error
              output: |
                Lucky Word
                3
          multipart/form-data:
            schema:
              type: object
              required:
                - input
                - output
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
        "200":
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CheckResult"
              example:
                verdict: wrong_answer
                message: Line 2 differs from the answer.
                line: 2
                column: 1
                expected: "2"
                actual: "3"
                hints:
                  - id: absent-letters-counted
                    message: Your lowest count may come from a letter that is not in the word. Which letters should take part?
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/word/grade:
    post:
      operationId: gradeWord
      tags:
        - word
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole
        request. The inputs may total at most 1000000 letters.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/GradeRequest"
                - $ref: "#/components/schemas/SeededGradeRequest"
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
        "200":
          description: The score, and a verdict for each case.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Grade"
              example:
                passed: 1
                total: 2
                score: 0.5
                hints:
                  - id: absent-letters-counted
                    message: Your lowest count may come from a letter that is not in the word. Which letters should take part?
                results:
                  - name: sample-1
                    verdict: wrong_answer
                    message: Line 2 differs from the answer.
                    line: 2
                    column: 1
                    expected: "2"
                    actual: "3"
                    hints:
                      - id: absent-letters-counted
                        message: Your lowest count may come from a letter that is not in the word. Which letters should take part?
                  - name: sample-2
                    verdict: accepted
                    message: The output is right.
                    hints: []
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "409":
          $ref: "#/components/responses/Error409"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/word/tests:
    get:
      operationId: getWordTests
      tags:
        - word
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
      responses:
        "200":
          description: The tests, with their answers. The example has count=1.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Suite"
              example:
                problem: word
                seed: "0"
                generator: 2
                tests:
                  - name: sample-1
                    input: |
                      error
                    output: |
                      Lucky Word
                      2
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/word/inputs:
    get:
      operationId: getWordInputs
      tags:
        - word
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many inputs. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 6
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
      responses:
        "200":
          description: The inputs. The example has a sample in place of them.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InputSet"
              example:
                problem: word
                seed: "0"
                generator: 2
                fingerprint: 5f1d3a9c0b7e2468
                inputs:
                  - name: input-1
                    input: |
                      error
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/word/shrink:
    post:
      operationId: shrinkWord
      tags:
        - word
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WordInput"
            example:
              word: aa
          text/plain:
            schema:
              type: string
            example: |
              aa
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
        "200":
          description: "The inputs: none where this one is the smallest."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SmallerInputs"
              example:
                inputs:
                  - |
                    a
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/word/statement:
    get:
      operationId: getWordStatement
      tags:
        - word
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - name: format
          in: query
          description: It wins over Accept; with neither, HTML.
          schema:
            type: string
            enum:
              - html
              - markdown
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: fragment
          in: query
          description: "For HTML: only the <article>, with no style, to go inside your own page."
          schema:
            type: boolean
            default: false
      responses:
        "200":
          description: The statement. The HTML example has fragment=true.
          content:
            text/html:
              schema:
                type: string
              example: >
                <article class="statement" lang="en">

                <h1>Lucky word</h1>

                <p>Count how many times each letter occurs in a word. Among the letters that occur at least once, take
                the highest count minus the lowest. The word is lucky if that difference is a prime number.</p>

                <p>Read from standard input, and write to standard output.</p>

                <h2>Input</h2>

                <p>One line with a word of <code>n</code> letters.</p>

                <h2>Output</h2>

                <p>Two lines. For a lucky word, <code>Lucky Word</code> and then the difference. For any other, <code>No
                Answer</code> and then <code>0</code>.</p>

                <h2>Limits</h2>

                <ul><li>1 ≤ <code>n</code> ≤ 99</li><li>The letters are lower case, from <code>a</code> to
                <code>z</code>.</li></ul>

                <h2>Samples</h2>

                <table class="samples"><thead><tr><th scope="col">Input</th><th
                scope="col">Output</th></tr></thead><tbody>

                <tr><td><pre>error

                </pre></td><td><pre>Lucky Word

                2

                </pre></td></tr>

                <tr><td><pre>olympic

                </pre></td><td><pre>No Answer

                0

                </pre></td></tr>

                <tr><td><pre>aaaaab

                </pre></td><td><pre>No Answer

                0

                </pre></td></tr>

                </tbody></table>

                <p class="credit">Source: NOIP 2008 (China Computer Federation), senior division, problem 1. Retold by
                answerkey.</p>

                </article>
            text/markdown:
              schema:
                type: string
              example: >
                # Lucky word


                Count how many times each letter occurs in a word. Among the letters that occur at least once, take the
                highest count minus the lowest. The word is lucky if that difference is a prime number.


                Read from standard input, and write to standard output.


                ## Input


                One line with a word of `n` letters.


                ## Output


                Two lines. For a lucky word, `Lucky Word` and then the difference. For any other, `No Answer` and then
                `0`.


                ## Limits


                - 1 ≤ `n` ≤ 99

                - The letters are lower case, from `a` to `z`.


                ## Samples


                ### Input 1


                ```

                error

                ```


                ### Output 1


                ```

                Lucky Word

                2

                ```


                ### Input 2


                ```

                olympic

                ```


                ### Output 2


                ```

                No Answer

                0

                ```


                ### Input 3


                ```

                aaaaab

                ```


                ### Output 3


                ```

                No Answer

                0

                ```


                Source: NOIP 2008 (China Computer Federation), senior division, problem 1. Retold by answerkey.
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/word:
    get:
      operationId: getWord
      tags:
        - word
      summary: Limits, samples and schemas
      security: []
      parameters:
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      responses:
        "200":
          description: The problem.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProblemDetail"
              example:
                id: word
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
                limits:
                  contest:
                    letters:
                      min: 1
                      max: 99
                  service:
                    letters:
                      min: 1
                      max: 1000000
                contestRules:
                  - The letters are lower case.
                hasPicture: true
                hasExplanation: true
                generator: 2
                options: {}
                samples:
                  - input: |
                      error
                    output: |
                      Lucky Word
                      2
                  - input: |
                      olympic
                    output: |
                      No Answer
                      0
                  - input: |
                      aaaaab
                    output: |
                      No Answer
                      0
                jsonSample:
                  word: error
                schemas:
                  input:
                    type: object
                    properties:
                      word:
                        description: The word. Upper case is read as lower case.
                        type: string
                        minLength: 1
                        maxLength: 1000000
                        pattern: ^[A-Za-z]*$
                    required:
                      - word
                    additionalProperties: false
                  output:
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
                            additionalProperties:
                              type: integer
                            description: How often each letter occurs, in lower case and alphabetical order. Absent letters are left out.
                        required:
                          - counts
                    required:
                      - lucky
                      - difference
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/word/exports:
    get:
      operationId: listWordExports
      tags:
        - word
      summary: Which export fits which system
      security: []
      responses:
        "200":
          description: Every system, with its export or the reason that it has none.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExportList"
              example:
                exports:
                  - system: moodle
                    name: Moodle (CodeRunner)
                    path: /v1/problems/word/exports/coderunner.xml
                    hasLimits: true
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/word/exports/tests.zip:
    get:
      operationId: exportWordTests
      tags:
        - word
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: It changes nothing here, but lets one query serve every export.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: for
          in: query
          description: The judge whose layout is wanted. By default, only the tests.
          schema:
            type: string
            enum:
              - qingdao
              - dmoj
              - luogu
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: 01.in, 01.out and so on, in no folder, with what the chosen judge needs.
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/word/exports/icpc.zip:
    get:
      operationId: exportWordIcpc
      tags:
        - word
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: "A legacy ICPC problem package: statement, tests, validators and a solution."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/word/exports/hydro.zip:
    get:
      operationId: exportWordHydro
      tags:
        - word
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: "A Hydro problem: statements, tests, limits and a checker."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/word/exports/coderunner.xml:
    get:
      operationId: exportWordCoderunner
      tags:
        - word
      summary: A question for Moodle CodeRunner
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: type
          in: query
          description: The CodeRunner question type. Under multilanguage, each student picks C, C++, Java or Python.
          schema:
            type: string
            enum:
              - python3
              - multilanguage
            default: python3
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: Moodle XML. The example is the file's first lines.
          content:
            application/xml:
              schema:
                type: string
              example: |
                <?xml version="1.0" encoding="UTF-8"?>
                <quiz>
                <question type="coderunner">
                <name>
                <text><![CDATA[Lucky word]]></text>
                </name>
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/matches/solve:
    post:
      operationId: solveMatches
      tags:
        - matches
      summary: Solve
      description: Count the equations A+B=C that can be laid out with exactly n matchsticks. Send the input as JSON or as
        judge text.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: format
          in: query
          description: The reply's format. It wins over Accept; with neither, the reply mirrors the request. `svg` is a picture,
            for contest sizes.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
        - name: explain
          in: query
          description: Adds `explanation`, evidence that a reader can verify, and selects JSON. For contest sizes.
          schema:
            type: boolean
            default: false
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MatchesInput"
            example:
              sticks: 14
          text/plain:
            schema:
              type: string
            example: |
              14
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
              schema:
                $ref: "#/components/schemas/MatchesOutput"
              example:
                count: "2"
            text/plain:
              schema:
                type: string
              example: |
                2
            image/svg+xml:
              schema:
                type: string
              example: >
                <svg xmlns="http://www.w3.org/2000/svg" role="img" width="440" height="389" viewBox="0 0 440
                389"><title>2 equations with 14 matchsticks</title><desc>Every true A+B=C that takes exactly 14
                matchsticks, in order of A and then B, starting with 0+1=1.</desc><rect x="0.5" y="0.5" width="439"
                height="388" rx="10" fill="#fff" stroke="#c5ccd6"/><g font-family="system-ui,sans-serif"
                text-anchor="middle" fill="#1c2430" stroke-linecap="round" stroke-linejoin="round"><g
                font-weight="bold"><g transform="translate(20 14)"><g font-size="18" text-anchor="start"><text x="0"
                y="20">2 equations with 14 matchsticks</text></g></g></g><g fill="#566173"><g transform="translate(20
                41)"><g font-size="13" text-anchor="start"><text x="0" y="14.5">Every true A+B=C that takes exactly 14
                matchsticks, in</text><text x="0" y="34.5">order of A and then B, starting with
                0+1=1.</text></g></g></g><g transform="translate(28 97)"><g transform="translate(94 0)"><path d="M3.5
                2h21M28 5.5v21M28 33.5v21M3.5 58h21M0 33.5v21M0 5.5v21M45.5 30h21M56 19.5v21M98 5.5v21M98 33.5v21M129.5
                23.84h21M129.5 36.16h21M182 5.5v21M182 33.5v21M14 89.5v21M14 117.5v21M45.5 114h21M56 103.5v21M87.5
                86h21M112 89.5v21M112 117.5v21M87.5 142h21M84 117.5v21M84 89.5v21M129.5 107.84h21M129.5 120.16h21M182
                89.5v21M182 117.5v21" fill="none" stroke="#a8712a" stroke-width="3.5"/><path d="M3.5 2h0M28 5.5h0M28
                33.5h0M3.5 58h0M0 33.5h0M0 5.5h0M45.5 30h0M56 19.5h0M98 5.5h0M98 33.5h0M129.5 23.84h0M129.5 36.16h0M182
                5.5h0M182 33.5h0M14 89.5h0M14 117.5h0M45.5 114h0M56 103.5h0M87.5 86h0M112 89.5h0M112 117.5h0M87.5
                142h0M84 117.5h0M84 89.5h0M129.5 107.84h0M129.5 120.16h0M182 89.5h0M182 117.5h0" fill="none"
                stroke="#c01c35" stroke-width="5.09"/></g><g transform="translate(62 172)"><g font-size="13"
                text-anchor="start"><text x="0" y="14.5">The sticks that each character takes:</text></g></g><g
                transform="translate(0 210)"><path d="M10 2h12M24 4v12M24 20v12M10 34h12M8 20v12M8 4v12M48 4v12M48
                20v12M74 2h12M88 4v12M74 34h12M72 20v12M74 18h12M106 2h12M120 4v12M120 20v12M106 34h12M106 18h12M152
                4v12M152 20v12M136 4v12M138 18h12M170 2h12M184 20v12M170 34h12M168 4v12M170 18h12M202 2h12M216 20v12M202
                34h12M200 20v12M200 4v12M202 18h12M234 2h12M248 4v12M248 20v12M266 2h12M280 4v12M280 20v12M266 34h12M264
                20v12M264 4v12M266 18h12M298 2h12M312 4v12M312 20v12M298 34h12M296 4v12M298 18h12M330 18h12M336
                12v12M362 14.48h12M362 21.52h12" fill="none" stroke="#a8712a" stroke-width="2"/><path d="M10 2h0M24
                4h0M24 20h0M10 34h0M8 20h0M8 4h0M48 4h0M48 20h0M74 2h0M88 4h0M74 34h0M72 20h0M74 18h0M106 2h0M120
                4h0M120 20h0M106 34h0M106 18h0M152 4h0M152 20h0M136 4h0M138 18h0M170 2h0M184 20h0M170 34h0M168 4h0M170
                18h0M202 2h0M216 20h0M202 34h0M200 20h0M200 4h0M202 18h0M234 2h0M248 4h0M248 20h0M266 2h0M280 4h0M280
                20h0M266 34h0M264 20h0M264 4h0M266 18h0M298 2h0M312 4h0M312 20h0M298 34h0M296 4h0M298 18h0M330 18h0M336
                12h0M362 14.48h0M362 21.52h0" fill="none" stroke="#c01c35" stroke-width="2.91"/><g font-size="13"><text
                x="16" y="52.5">6</text><text x="48" y="52.5">2</text><text x="80" y="52.5">5</text><text x="112"
                y="52.5">5</text><text x="144" y="52.5">4</text><text x="176" y="52.5">5</text><text x="208"
                y="52.5">6</text><text x="240" y="52.5">3</text><text x="272" y="52.5">7</text><text x="304"
                y="52.5">6</text><text x="336" y="52.5">2</text><text x="368" y="52.5">2</text></g></g></g></g></svg>
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/matches/check:
    post:
      operationId: checkMatches
      tags:
        - matches
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CheckRequest"
            example:
              input: |
                14
              output: |
                1
          multipart/form-data:
            schema:
              type: object
              required:
                - input
                - output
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
        "200":
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CheckResult"
              example:
                verdict: wrong_answer
                message: Line 1 differs from the answer.
                line: 1
                column: 1
                expected: "2"
                actual: "1"
                hints:
                  - id: order-ignored
                    message: You may be counting A+B=C and B+A=C as one equation. Read when the statement calls two equations different.
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/matches/grade:
    post:
      operationId: gradeMatches
      tags:
        - matches
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole
        request. The inputs may total at most 10000 matchsticks.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/GradeRequest"
                - $ref: "#/components/schemas/SeededGradeRequest"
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
        "200":
          description: The score, and a verdict for each case.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Grade"
              example:
                passed: 0
                total: 2
                score: 0
                hints:
                  - id: order-ignored
                    message: You may be counting A+B=C and B+A=C as one equation. Read when the statement calls two equations different.
                results:
                  - name: sample-1
                    verdict: wrong_answer
                    message: Line 1 differs from the answer.
                    line: 1
                    column: 1
                    expected: "2"
                    actual: "1"
                    hints:
                      - id: order-ignored
                        message: You may be counting A+B=C and B+A=C as one equation. Read when the statement calls two equations different.
                  - name: sample-2
                    verdict: wrong_answer
                    message: Line 1 differs from the answer.
                    line: 1
                    column: 1
                    expected: "9"
                    actual: "5"
                    hints:
                      - id: order-ignored
                        message: You may be counting A+B=C and B+A=C as one equation. Read when the statement calls two equations different.
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "409":
          $ref: "#/components/responses/Error409"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/matches/tests:
    get:
      operationId: getMatchesTests
      tags:
        - matches
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
      responses:
        "200":
          description: The tests, with their answers. The example has count=1.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Suite"
              example:
                problem: matches
                seed: "0"
                generator: 2
                tests:
                  - name: sample-1
                    input: |
                      14
                    output: |
                      2
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/matches/inputs:
    get:
      operationId: getMatchesInputs
      tags:
        - matches
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many inputs. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 6
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
      responses:
        "200":
          description: The inputs. The example has a sample in place of them.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InputSet"
              example:
                problem: matches
                seed: "0"
                generator: 2
                fingerprint: 5f1d3a9c0b7e2468
                inputs:
                  - name: input-1
                    input: |
                      14
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/matches/shrink:
    post:
      operationId: shrinkMatches
      tags:
        - matches
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MatchesInput"
            example:
              sticks: 1
          text/plain:
            schema:
              type: string
            example: |
              1
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
        "200":
          description: "The inputs: none where this one is the smallest."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SmallerInputs"
              example:
                inputs:
                  - |
                    0
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/matches/statement:
    get:
      operationId: getMatchesStatement
      tags:
        - matches
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - name: format
          in: query
          description: It wins over Accept; with neither, HTML.
          schema:
            type: string
            enum:
              - html
              - markdown
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: fragment
          in: query
          description: "For HTML: only the <article>, with no style, to go inside your own page."
          schema:
            type: boolean
            default: false
      responses:
        "200":
          description: The statement. The HTML example has fragment=true.
          content:
            text/html:
              schema:
                type: string
              example: >
                <article class="statement" lang="en">

                <h1>Matchstick equations</h1>

                <p>You have <code>n</code> matchsticks. How many true equations <code>A+B=C</code> can you lay out with
                all of them? Each digit and sign takes the number of matchsticks shown below it:</p>

                <pre>0 1 2 3 4 5 6 7 8 9 + =

                6 2 5 5 4 5 6 3 7 6 2 2</pre>

                <ul><li><code>A</code>, <code>B</code> and <code>C</code> are integers that are 0 or more, written with
                no leading zeros.</li><li>If <code>A</code> and <code>B</code> differ, then <code>A+B=C</code> and
                <code>B+A=C</code> count as two equations.</li></ul>

                <p>Read from standard input, and write to standard output.</p>

                <h2>Input</h2>

                <p>One line with the integer <code>n</code>.</p>

                <h2>Output</h2>

                <p>The number of equations.</p>

                <h2>Limits</h2>

                <ul><li>0 ≤ <code>n</code> ≤ 24</li></ul>

                <h2>Samples</h2>

                <table class="samples"><thead><tr><th scope="col">Input</th><th
                scope="col">Output</th></tr></thead><tbody>

                <tr><td><pre>14

                </pre></td><td><pre>2

                </pre></td></tr>

                <tr><td><pre>18

                </pre></td><td><pre>9

                </pre></td></tr>

                </tbody></table>

                <p class="credit">Source: NOIP 2008 (China Computer Federation), senior division, problem 2. Retold by
                answerkey.</p>

                </article>
            text/markdown:
              schema:
                type: string
              example: >
                # Matchstick equations


                You have `n` matchsticks. How many true equations `A+B=C` can you lay out with all of them? Each digit
                and sign takes the number of matchsticks shown below it:


                ```

                0 1 2 3 4 5 6 7 8 9 + =

                6 2 5 5 4 5 6 3 7 6 2 2

                ```


                - `A`, `B` and `C` are integers that are 0 or more, written with no leading zeros.

                - If `A` and `B` differ, then `A+B=C` and `B+A=C` count as two equations.


                Read from standard input, and write to standard output.


                ## Input


                One line with the integer `n`.


                ## Output


                The number of equations.


                ## Limits


                - 0 ≤ `n` ≤ 24


                ## Samples


                ### Input 1


                ```

                14

                ```


                ### Output 1


                ```

                2

                ```


                ### Input 2


                ```

                18

                ```


                ### Output 2


                ```

                9

                ```


                Source: NOIP 2008 (China Computer Federation), senior division, problem 2. Retold by answerkey.
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/matches:
    get:
      operationId: getMatches
      tags:
        - matches
      summary: Limits, samples and schemas
      security: []
      parameters:
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      responses:
        "200":
          description: The problem.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProblemDetail"
              example:
                id: matches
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
                limits:
                  contest:
                    sticks:
                      min: 0
                      max: 24
                  service:
                    sticks:
                      min: 0
                      max: 1000
                contestRules: []
                hasPicture: true
                hasExplanation: true
                generator: 2
                options: {}
                samples:
                  - input: |
                      14
                    output: |
                      2
                  - input: |
                      18
                    output: |
                      9
                jsonSample:
                  sticks: 14
                schemas:
                  input:
                    type: object
                    properties:
                      sticks:
                        description: The number of matchsticks (n).
                        type: integer
                        minimum: 0
                        maximum: 1000
                    required:
                      - sticks
                    additionalProperties: false
                  output:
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
                        required:
                          - equations
                    required:
                      - count
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/matches/exports:
    get:
      operationId: listMatchesExports
      tags:
        - matches
      summary: Which export fits which system
      security: []
      responses:
        "200":
          description: Every system, with its export or the reason that it has none.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExportList"
              example:
                exports:
                  - system: moodle
                    name: Moodle (CodeRunner)
                    path: /v1/problems/matches/exports/coderunner.xml
                    hasLimits: true
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/matches/exports/tests.zip:
    get:
      operationId: exportMatchesTests
      tags:
        - matches
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: It changes nothing here, but lets one query serve every export.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: for
          in: query
          description: The judge whose layout is wanted. By default, only the tests.
          schema:
            type: string
            enum:
              - qingdao
              - dmoj
              - luogu
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: 01.in, 01.out and so on, in no folder, with what the chosen judge needs.
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/matches/exports/icpc.zip:
    get:
      operationId: exportMatchesIcpc
      tags:
        - matches
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: "A legacy ICPC problem package: statement, tests, validators and a solution."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/matches/exports/hydro.zip:
    get:
      operationId: exportMatchesHydro
      tags:
        - matches
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: "A Hydro problem: statements, tests, limits and a checker."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/matches/exports/coderunner.xml:
    get:
      operationId: exportMatchesCoderunner
      tags:
        - matches
      summary: A question for Moodle CodeRunner
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: type
          in: query
          description: The CodeRunner question type. Under multilanguage, each student picks C, C++, Java or Python.
          schema:
            type: string
            enum:
              - python3
              - multilanguage
            default: python3
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: Moodle XML. The example is the file's first lines.
          content:
            application/xml:
              schema:
                type: string
              example: |
                <?xml version="1.0" encoding="UTF-8"?>
                <quiz>
                <question type="coderunner">
                <name>
                <text><![CDATA[Matchstick equations]]></text>
                </name>
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/message/solve:
    post:
      operationId: solveMessage
      tags:
        - message
      summary: Solve
      description: Find the best total of two routes between opposite corners of a grid that share no other cell. Send the
        input as JSON or as judge text.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: format
          in: query
          description: The reply's format. It wins over Accept; with neither, the reply mirrors the request. `svg` is a picture,
            for contest sizes.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
        - name: explain
          in: query
          description: Adds `explanation`, evidence that a reader can verify, and selects JSON. For contest sizes.
          schema:
            type: boolean
            default: false
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MessageInput"
            example:
              grid: [[0, 3, 9], [2, 8, 5], [5, 7, 0]]
          text/plain:
            schema:
              type: string
            example: |
              3 3
              0 3 9
              2 8 5
              5 7 0
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
              schema:
                $ref: "#/components/schemas/MessageOutput"
              example:
                total: 34
                separateRoutes: true
            text/plain:
              schema:
                type: string
              example: |
                34
            image/svg+xml:
              schema:
                type: string
              example: >
                <svg xmlns="http://www.w3.org/2000/svg" role="img" width="440" height="355" viewBox="0 0 440
                355"><title>The best total is 34</title><desc>The note collects 17 going down and right, and the reply
                17 going up and left. The routes share only the two corners.</desc><rect x="0.5" y="0.5" width="439"
                height="354" rx="10" fill="#fff" stroke="#c5ccd6"/><g font-family="system-ui,sans-serif"
                text-anchor="middle" fill="#1c2430" stroke-linecap="round" stroke-linejoin="round"><g
                font-weight="bold"><g transform="translate(20 14)"><g font-size="18" text-anchor="start"><text x="0"
                y="20">The best total is 34</text></g></g></g><g fill="#566173"><g transform="translate(20 41)"><g
                font-size="13" text-anchor="start"><text x="0" y="14.5">The note collects 17 going down and right, and
                the reply</text><text x="0" y="34.5">17 going up and left. The routes share only the two</text><text
                x="0" y="54.5">corners.</text></g></g></g><g transform="translate(128 117)"><g transform="translate(16
                20)"><g font-size="11" fill="#566173" text-anchor="end"><text x="-7" y="32">1</text><text x="-7"
                y="88">2</text><text x="-7" y="144">3</text></g><g font-size="11" fill="#566173"><text x="28"
                y="-7">1</text><text x="84" y="-7">2</text><text x="140" y="-7">3</text></g><path d="M0 0h56v56h-56zM112
                112h56v56h-56z" fill="#f5f9fe" stroke="#fff"/><path d="M0 56h56v56h-56z" fill="#e1edfa"
                stroke="#fff"/><path d="M56 0h56v56h-56z" fill="#cbdff5" stroke="#fff"/><path d="M112 56h56v56h-56zM0
                112h56v56h-56z" fill="#b3d0ef" stroke="#fff"/><path d="M56 112h56v56h-56z" fill="#99bfe8"
                stroke="#fff"/><path d="M56 56h56v56h-56z" fill="#7eade0" stroke="#fff"/><path d="M112 0h56v56h-56z"
                fill="#639ad7" stroke="#fff"/><path d="M0 0h168v168h-168z" fill="none" stroke="#c5ccd6"
                stroke-width="1"/><path d="M28 28L84 28L140 28L140 84L140 140" fill="none" stroke="#c2500a"
                stroke-width="2"/><path d="M53 24.4L59 28L53 31.6M109 24.4L115 28L109 31.6M143.6 53L140 59L136.4
                53M143.6 109L140 115L136.4 109" fill="none" stroke="#c2500a" stroke-width="2"/><path d="M74.5 9.5h19q9 0
                9 9v19q0 9-9 9h-19q-9 0-9-9v-19q0-9 9-9zM130.5 9.5h19q9 0 9 9v19q0 9-9 9h-19q-9 0-9-9v-19q0-9 9-9zM130.5
                65.5h19q9 0 9 9v19q0 9-9 9h-19q-9 0-9-9v-19q0-9 9-9z" stroke-width="2" fill="#ffe2bd"
                stroke="#c2500a"/><path d="M140 140L84 140L84 84L28 84L28 28" fill="none" stroke="#0b7552"
                stroke-width="2" stroke-dasharray="4 3" stroke-linecap="butt"/><path d="M115 143.6L109 140L115
                136.4M80.4 115L84 109L87.6 115M59 87.6L53 84L59 80.4M24.4 59L28 53L31.6 59" fill="none" stroke="#0b7552"
                stroke-width="2"/><path d="M74.5 121.5h19q9 0 9 9v19q0 9-9 9h-19q-9 0-9-9v-19q0-9 9-9zM74.5 65.5h19q9 0
                9 9v19q0 9-9 9h-19q-9 0-9-9v-19q0-9 9-9zM18.5 65.5h19q9 0 9 9v19q0 9-9 9h-19q-9 0-9-9v-19q0-9 9-9z"
                stroke-width="2" fill="#cdeedd" stroke="#0b7552" stroke-dasharray="4 3" stroke-linecap="butt"/><path
                d="M18.5 9.5h19q9 0 9 9v19q0 9-9 9h-19q-9 0-9-9v-19q0-9 9-9zM130.5 121.5h19q9 0 9 9v19q0 9-9 9h-19q-9
                0-9-9v-19q0-9 9-9z" stroke-width="2" fill="#fff" stroke="#1c2430"/><g font-size="16"><text x="28"
                y="34">0</text><text x="84" y="34">3</text><text x="140" y="34">9</text><text x="28"
                y="90">2</text><text x="84" y="90">8</text><text x="140" y="90">5</text><text x="28"
                y="146">5</text><text x="84" y="146">7</text><text x="140" y="146">0</text></g></g></g><g><g
                transform="translate(20 317)"><g transform="translate(14 12)"><path d="M-10 0L10 0" fill="none"
                stroke="#c2500a" stroke-width="2"/><path d="M-3 -3.6L3 0L-3 3.6" fill="none" stroke="#c2500a"
                stroke-width="2"/></g><g transform="translate(114 12)"><path d="M10 0L-10 0" fill="none"
                stroke="#0b7552" stroke-width="2" stroke-dasharray="4 3" stroke-linecap="butt"/><path d="M3 3.6L-3 0L3
                -3.6" fill="none" stroke="#0b7552" stroke-width="2"/></g><g transform="translate(218 12)"><path d="M-12
                -8h8v16h-8z" fill="#e1edfa"/><path d="M-4 -8h8v16h-8z" fill="#b3d0ef"/><path d="M4 -8h8v16h-8z"
                fill="#639ad7"/></g><g font-size="12" text-anchor="start"><text x="34" y="16.5">the note</text><text
                x="134" y="16.5">the reply</text><text x="238" y="16.5">darker is higher: 0 to
                9</text></g></g></g></g></svg>
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/message/check:
    post:
      operationId: checkMessage
      tags:
        - message
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CheckRequest"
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
              required:
                - input
                - output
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
        "200":
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CheckResult"
              example:
                verdict: wrong_answer
                message: Line 1 differs from the answer.
                line: 1
                column: 1
                expected: "34"
                actual: "18"
                hints:
                  - id: one-route-only
                    message: You may be adding up only the note's route. The reply passes through cells too.
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/message/grade:
    post:
      operationId: gradeMessage
      tags:
        - message
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole
        request. The inputs may total at most 1000000 cells.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/GradeRequest"
                - $ref: "#/components/schemas/SeededGradeRequest"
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
        "200":
          description: The score, and a verdict for each case.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Grade"
              example:
                passed: 0
                total: 1
                score: 0
                hints:
                  - id: one-route-only
                    message: You may be adding up only the note's route. The reply passes through cells too.
                results:
                  - name: sample-1
                    verdict: wrong_answer
                    message: Line 1 differs from the answer.
                    line: 1
                    column: 1
                    expected: "34"
                    actual: "18"
                    hints:
                      - id: one-route-only
                        message: You may be adding up only the note's route. The reply passes through cells too.
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "409":
          $ref: "#/components/responses/Error409"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/message/tests:
    get:
      operationId: getMessageTests
      tags:
        - message
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
      responses:
        "200":
          description: The tests, with their answers. The example has count=1.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Suite"
              example:
                problem: message
                seed: "0"
                generator: 2
                tests:
                  - name: sample-1
                    input: |
                      3 3
                      0 3 9
                      2 8 5
                      5 7 0
                    output: |
                      34
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/message/inputs:
    get:
      operationId: getMessageInputs
      tags:
        - message
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many inputs. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 6
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
      responses:
        "200":
          description: The inputs. The example has a sample in place of them.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InputSet"
              example:
                problem: message
                seed: "0"
                generator: 2
                fingerprint: 5f1d3a9c0b7e2468
                inputs:
                  - name: input-1
                    input: |
                      3 3
                      0 3 9
                      2 8 5
                      5 7 0
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/message/shrink:
    post:
      operationId: shrinkMessage
      tags:
        - message
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MessageInput"
            example:
              grid: [[0, 0], [0, 1], [0, 0]]
          text/plain:
            schema:
              type: string
            example: |
              3 2
              0 0
              0 1
              0 0
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
        "200":
          description: "The inputs: none where this one is the smallest."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SmallerInputs"
              example:
                inputs:
                  - |
                    2 2
                    0 0
                    0 0
                  - |
                    2 2
                    0 1
                    0 0
                  - |
                    3 2
                    0 0
                    0 0
                    0 0
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/message/statement:
    get:
      operationId: getMessageStatement
      tags:
        - message
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - name: format
          in: query
          description: It wins over Accept; with neither, HTML.
          schema:
            type: string
            enum:
              - html
              - markdown
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: fragment
          in: query
          description: "For HTML: only the <article>, with no style, to go inside your own page."
          schema:
            type: boolean
            default: false
      responses:
        "200":
          description: The statement. The HTML example has fragment=true.
          content:
            text/html:
              schema:
                type: string
              example: >
                <article class="statement" lang="en">

                <h1>Passing notes</h1>

                <p>Pupils sit in a grid of <code>m</code> rows and <code>n</code> columns, with two friends at the
                top-left and bottom-right corners. A note travels from the top-left corner to the bottom-right one, each
                step going one seat down or one seat to the right. The reply travels back, each step going one seat up
                or one seat to the left.</p>

                <p>Every other pupil helps at most once, so the two routes may share no seat but those two corners. Each
                pupil has a kindness <code>v</code>. Find the largest total kindness of the seats on the two routes.</p>

                <p>Read from standard input, and write to standard output.</p>

                <h2>Input</h2>

                <p>The first line holds <code>m</code> and <code>n</code>. Then come <code>m</code> lines of
                <code>n</code> integers each: the kindness of each pupil, top row first.</p>

                <h2>Output</h2>

                <p>The largest total.</p>

                <h2>Limits</h2>

                <ul><li>2 ≤ <code>m</code> ≤ 50</li><li>2 ≤ <code>n</code> ≤ 50</li><li>0 ≤ <code>v</code> ≤
                100</li><li>The top-left and bottom-right values are 0.</li></ul>

                <h2>Samples</h2>

                <table class="samples"><thead><tr><th scope="col">Input</th><th
                scope="col">Output</th></tr></thead><tbody>

                <tr><td><pre>3 3

                0 3 9

                2 8 5

                5 7 0

                </pre></td><td><pre>34

                </pre></td></tr>

                </tbody></table>

                <p class="credit">Source: NOIP 2008 (China Computer Federation), senior division, problem 3. Retold by
                answerkey.</p>

                </article>
            text/markdown:
              schema:
                type: string
              example: >
                # Passing notes


                Pupils sit in a grid of `m` rows and `n` columns, with two friends at the top-left and bottom-right
                corners. A note travels from the top-left corner to the bottom-right one, each step going one seat down
                or one seat to the right. The reply travels back, each step going one seat up or one seat to the left.


                Every other pupil helps at most once, so the two routes may share no seat but those two corners. Each
                pupil has a kindness `v`. Find the largest total kindness of the seats on the two routes.


                Read from standard input, and write to standard output.


                ## Input


                The first line holds `m` and `n`. Then come `m` lines of `n` integers each: the kindness of each pupil,
                top row first.


                ## Output


                The largest total.


                ## Limits


                - 2 ≤ `m` ≤ 50

                - 2 ≤ `n` ≤ 50

                - 0 ≤ `v` ≤ 100

                - The top-left and bottom-right values are 0.


                ## Samples


                ### Input 1


                ```

                3 3

                0 3 9

                2 8 5

                5 7 0

                ```


                ### Output 1


                ```

                34

                ```


                Source: NOIP 2008 (China Computer Federation), senior division, problem 3. Retold by answerkey.
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/message:
    get:
      operationId: getMessage
      tags:
        - message
      summary: Limits, samples and schemas
      security: []
      parameters:
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      responses:
        "200":
          description: The problem.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProblemDetail"
              example:
                id: message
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
                limits:
                  contest:
                    rows:
                      min: 2
                      max: 50
                    cols:
                      min: 2
                      max: 50
                    cells:
                      min: 4
                      max: 2500
                    value:
                      min: 0
                      max: 100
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
                    value:
                      min: 0
                      max: 10000
                contestRules:
                  - The top-left and bottom-right cells are 0.
                hasPicture: true
                hasExplanation: true
                generator: 2
                options: {}
                samples:
                  - input: |
                      3 3
                      0 3 9
                      2 8 5
                      5 7 0
                    output: |
                      34
                jsonSample:
                  grid: [[0, 3, 9], [2, 8, 5], [5, 7, 0]]
                schemas:
                  input:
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
                    required:
                      - grid
                    additionalProperties: false
                  output:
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
                              prefixItems:
                                - type: integer
                                - type: integer
                              items: false
                              minItems: 2
                              maxItems: 2
                              description: "[row, col], from 1."
                            description: The note's route, from the top-left cell to the bottom-right one.
                          back:
                            type: array
                            items:
                              type: array
                              prefixItems:
                                - type: integer
                                - type: integer
                              items: false
                              minItems: 2
                              maxItems: 2
                              description: "[row, col], from 1."
                            description: The reply's route, from the bottom-right cell to the top-left one. It shares only those corners with
                              `there`, unless the grid has one row or one column, where it retraces it.
                        required:
                          - there
                          - back
                    required:
                      - total
                      - separateRoutes
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/message/exports:
    get:
      operationId: listMessageExports
      tags:
        - message
      summary: Which export fits which system
      security: []
      responses:
        "200":
          description: Every system, with its export or the reason that it has none.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExportList"
              example:
                exports:
                  - system: moodle
                    name: Moodle (CodeRunner)
                    path: /v1/problems/message/exports/coderunner.xml
                    hasLimits: true
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/message/exports/tests.zip:
    get:
      operationId: exportMessageTests
      tags:
        - message
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: It changes nothing here, but lets one query serve every export.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: for
          in: query
          description: The judge whose layout is wanted. By default, only the tests.
          schema:
            type: string
            enum:
              - qingdao
              - dmoj
              - luogu
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: 01.in, 01.out and so on, in no folder, with what the chosen judge needs.
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/message/exports/icpc.zip:
    get:
      operationId: exportMessageIcpc
      tags:
        - message
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: "A legacy ICPC problem package: statement, tests, validators and a solution."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/message/exports/hydro.zip:
    get:
      operationId: exportMessageHydro
      tags:
        - message
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: "A Hydro problem: statements, tests, limits and a checker."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/message/exports/coderunner.xml:
    get:
      operationId: exportMessageCoderunner
      tags:
        - message
      summary: A question for Moodle CodeRunner
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: type
          in: query
          description: The CodeRunner question type. Under multilanguage, each student picks C, C++, Java or Python.
          schema:
            type: string
            enum:
              - python3
              - multilanguage
            default: python3
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: Moodle XML. The example is the file's first lines.
          content:
            application/xml:
              schema:
                type: string
              example: |
                <?xml version="1.0" encoding="UTF-8"?>
                <quiz>
                <question type="coderunner">
                <name>
                <text><![CDATA[Passing notes]]></text>
                </name>
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/twostack/solve:
    post:
      operationId: solveTwostack
      tags:
        - twostack
      summary: Solve
      description: Find the lexicographically smallest sequence of pushes and pops that sorts a permutation with two stacks.
        Send the input as JSON or as judge text.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: format
          in: query
          description: The reply's format. It wins over Accept; with neither, the reply mirrors the request. `svg` is a picture,
            for contest sizes.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
        - name: explain
          in: query
          description: Adds `explanation`, evidence that a reader can verify, and selects JSON. For contest sizes.
          schema:
            type: boolean
            default: false
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TwostackInput"
            example:
              permutation: [1, 3, 2, 4]
          text/plain:
            schema:
              type: string
            example: |
              4
              1 3 2 4
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
              schema:
                $ref: "#/components/schemas/TwostackOutput"
              example:
                sortable: true
                operations: abaabbab
            text/plain:
              schema:
                type: string
              example: |
                a b a a b b a b
            image/svg+xml:
              schema:
                type: string
              example: >
                <svg xmlns="http://www.w3.org/2000/svg" role="img" width="440" height="357" viewBox="0 0 440
                357"><title>Sorted in 8 operations</title><desc>Each bar is an item, from its push to its pop, and rests
                on the larger ones below it. Stack 1 (a pushes, b pops) takes 4 items, and stack 2 (c pushes, d pops)
                takes 0.</desc><rect x="0.5" y="0.5" width="439" height="356" rx="10" fill="#fff" stroke="#c5ccd6"/><g
                font-family="system-ui,sans-serif" text-anchor="middle" fill="#1c2430" stroke-linecap="round"
                stroke-linejoin="round"><g font-weight="bold"><g transform="translate(20 14)"><g font-size="18"
                text-anchor="start"><text x="0" y="20">Sorted in 8 operations</text></g></g></g><g fill="#566173"><g
                transform="translate(20 41)"><g font-size="13" text-anchor="start"><text x="0" y="14.5">Each bar is an
                item, from its push to its pop, and rests on</text><text x="0" y="34.5">the larger ones below it. Stack
                1 (a pushes, b pops)</text><text x="0" y="54.5">takes 4 items, and stack 2 (c pushes, d pops) takes
                0.</text></g></g></g><g transform="translate(60 117)"><g transform="translate(0 0)"><g font-size="12"
                fill="#566173" text-anchor="start"><text x="0" y="8.5">step</text></g><g font-size="12"
                fill="#566173"><text x="80" y="8.5">1</text><text x="112" y="8.5">2</text><text x="144"
                y="8.5">3</text><text x="176" y="8.5">4</text><text x="208" y="8.5">5</text><text x="240"
                y="8.5">6</text><text x="272" y="8.5">7</text><text x="304" y="8.5">8</text></g></g><g
                transform="translate(0 30)"><g font-size="12" fill="#566173" text-anchor="start"><text x="0"
                y="8.5">operation</text></g><g font-size="12" font-weight="bold"><text x="80" y="8.5">a</text><text
                x="112" y="8.5">b</text><text x="144" y="8.5">a</text><text x="176" y="8.5">a</text><text x="208"
                y="8.5">b</text><text x="240" y="8.5">b</text><text x="272" y="8.5">a</text><text x="304"
                y="8.5">b</text></g></g><g transform="translate(0 60)"><g font-size="12" fill="#566173"
                text-anchor="start"><text x="0" y="8.5">input</text></g><g font-size="12"><text x="80"
                y="8.5">1</text><text x="176" y="8.5">2</text><text x="144" y="8.5">3</text><text x="272"
                y="8.5">4</text></g></g><g transform="translate(0 90)"><g font-size="12" fill="#566173"
                text-anchor="start"><text x="0" y="52.5">stack 1</text></g><path d="M80 28h32v28h-32zM176
                0h32v28h-32zM144 28h96v28h-96zM272 28h32v28h-32z" fill="#d3e4fa" stroke="#1d5fbf"
                stroke-width="1"/><path d="M64 56L320 56" fill="none" stroke="#566173" stroke-width="1.5"/><g
                font-size="12"><text x="96" y="46.5">1</text><text x="192" y="18.5">2</text><text x="192"
                y="46.5">3</text><text x="288" y="46.5">4</text></g></g><g transform="translate(0 164)"><g
                font-size="12" fill="#566173" text-anchor="start"><text x="0" y="16.5">stack 2</text></g><path d="M64
                20L320 20" fill="none" stroke="#566173" stroke-width="1.5"/></g><g transform="translate(0 202)"><g
                font-size="12" fill="#566173" text-anchor="start"><text x="0" y="8.5">output</text></g><g font-size="12"
                font-weight="bold"><text x="112" y="8.5">1</text><text x="208" y="8.5">2</text><text x="240"
                y="8.5">3</text><text x="304" y="8.5">4</text></g></g></g></g></svg>
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/twostack/check:
    post:
      operationId: checkTwostack
      tags:
        - twostack
      summary: Judge one output
      description: A faulty input is an error. A faulty output, whatever it holds, gets a verdict.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CheckRequest"
            example:
              input: |
                4
                1 3 2 4
              output: |
                0
          multipart/form-data:
            schema:
              type: object
              required:
                - input
                - output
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
        "200":
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CheckResult"
              example:
                verdict: wrong_answer
                message: The output says that the permutation can't be sorted, but it can.
                line: 1
                column: 1
                expected: a b a a b b a b
                actual: "0"
                hints:
                  - id: every-rise-conflicts
                    message: You may be keeping an item apart from every larger one after it. Is it always still on its stack when they
                      arrive?
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/twostack/grade:
    post:
      operationId: gradeTwostack
      tags:
        - twostack
      summary: Judge and score up to 100 outputs
      description: Send the cases, or the seed of a student's inputs and their outputs. One faulty input fails the whole
        request. The inputs may total at most 1000000 items.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - $ref: "#/components/schemas/GradeRequest"
                - $ref: "#/components/schemas/SeededGradeRequest"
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
        "200":
          description: The score, and a verdict for each case.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Grade"
              example:
                passed: 1
                total: 2
                score: 0.5
                hints:
                  - id: every-rise-conflicts
                    message: You may be keeping an item apart from every larger one after it. Is it always still on its stack when they
                      arrive?
                results:
                  - name: sample-1
                    verdict: wrong_answer
                    message: The output says that the permutation can't be sorted, but it can.
                    line: 1
                    column: 1
                    expected: a b a a b b a b
                    actual: "0"
                    hints:
                      - id: every-rise-conflicts
                        message: You may be keeping an item apart from every larger one after it. Is it always still on its stack when they
                          arrive?
                  - name: sample-2
                    verdict: accepted
                    message: The output is right.
                    hints: []
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "409":
          $ref: "#/components/responses/Error409"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/twostack/tests:
    get:
      operationId: getTwostackTests
      tags:
        - twostack
      summary: A seeded test suite
      description: Samples, then edge cases, traps and random cases. A smaller count is a prefix of a larger one.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
      responses:
        "200":
          description: The tests, with their answers. The example has count=1.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Suite"
              example:
                problem: twostack
                seed: "0"
                generator: 2
                tests:
                  - name: sample-1
                    input: |
                      4
                      1 3 2 4
                    output: |
                      a b a a b b a b
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/twostack/inputs:
    get:
      operationId: getTwostackInputs
      tags:
        - twostack
      summary: One student's inputs, without their answers
      description: Give each student a seed. Send their outputs to grade, with the same seed, count and options, and the
        fingerprint.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many inputs. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 6
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
      responses:
        "200":
          description: The inputs. The example has a sample in place of them.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/InputSet"
              example:
                problem: twostack
                seed: "0"
                generator: 2
                fingerprint: 5f1d3a9c0b7e2468
                inputs:
                  - name: input-1
                    input: |
                      4
                      1 3 2 4
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/twostack/shrink:
    post:
      operationId: shrinkTwostack
      tags:
        - twostack
      summary: Smaller inputs, to find the least that a program fails on
      description: Run the program on each in turn, and ask again with the first that still fails. No answers are given.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: limits
          in: query
          description: contest refuses what is outside the contest limits, and text that is not in the statement's own layout.
          schema:
            type: string
            enum:
              - service
              - contest
            default: service
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TwostackInput"
            example:
              permutation: [2, 1]
          text/plain:
            schema:
              type: string
            example: |
              2
              2 1
          multipart/form-data:
            schema:
              type: object
              required:
                - input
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
        "200":
          description: "The inputs: none where this one is the smallest."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SmallerInputs"
              example:
                inputs:
                  - |
                    1
                    1
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "413":
          $ref: "#/components/responses/Error413"
        "415":
          $ref: "#/components/responses/Error415"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
        "503":
          $ref: "#/components/responses/Error503"
  /v1/problems/twostack/statement:
    get:
      operationId: getTwostackStatement
      tags:
        - twostack
      summary: The statement
      description: In English, Spanish, Catalan or Chinese. The built-in problems' texts and translations are model-written.
      security: []
      parameters:
        - name: format
          in: query
          description: It wins over Accept; with neither, HTML.
          schema:
            type: string
            enum:
              - html
              - markdown
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: fragment
          in: query
          description: "For HTML: only the <article>, with no style, to go inside your own page."
          schema:
            type: boolean
            default: false
      responses:
        "200":
          description: The statement. The HTML example has fragment=true.
          content:
            text/html:
              schema:
                type: string
              example: >
                <article class="statement" lang="en">

                <h1>Two-stack sorting</h1>

                <p>The numbers from 1 to <code>n</code> arrive one at a time, in a given order. You have two stacks,
                both empty at first, and four operations:</p>

                <ul><li><code>a</code>: push the next number to arrive onto stack 1.</li><li><code>b</code>: pop the top
                of stack 1 to the output.</li><li><code>c</code>: push the next number to arrive onto stack
                2.</li><li><code>d</code>: pop the top of stack 2 to the output.</li></ul>

                <p>A sequence of operations sorts the numbers if it outputs 1, 2 and so on up to <code>n</code>, in that
                order. Of all the sequences that do, find the one that comes first in dictionary order.</p>

                <p>Read from standard input, and write to standard output.</p>

                <h2>Input</h2>

                <p>The first line holds <code>n</code>. The second holds each of the numbers from 1 to <code>n</code>
                once, in order of arrival.</p>

                <h2>Output</h2>

                <p>One line with the operations, separated by single spaces, or with <code>0</code> if no sequence sorts
                the numbers.</p>

                <h2>Limits</h2>

                <ul><li>1 ≤ <code>n</code> ≤ 1000</li></ul>

                <h2>Samples</h2>

                <table class="samples"><thead><tr><th scope="col">Input</th><th
                scope="col">Output</th></tr></thead><tbody>

                <tr><td><pre>4

                1 3 2 4

                </pre></td><td><pre>a b a a b b a b

                </pre></td></tr>

                <tr><td><pre>4

                2 3 4 1

                </pre></td><td><pre>0

                </pre></td></tr>

                <tr><td><pre>3

                2 3 1

                </pre></td><td><pre>a c a b b d

                </pre></td></tr>

                </tbody></table>

                <p class="credit">Source: NOIP 2008 (China Computer Federation), senior division, problem 4. Retold by
                answerkey.</p>

                </article>
            text/markdown:
              schema:
                type: string
              example: >
                # Two-stack sorting


                The numbers from 1 to `n` arrive one at a time, in a given order. You have two stacks, both empty at
                first, and four operations:


                - `a`: push the next number to arrive onto stack 1.

                - `b`: pop the top of stack 1 to the output.

                - `c`: push the next number to arrive onto stack 2.

                - `d`: pop the top of stack 2 to the output.


                A sequence of operations sorts the numbers if it outputs 1, 2 and so on up to `n`, in that order. Of all
                the sequences that do, find the one that comes first in dictionary order.


                Read from standard input, and write to standard output.


                ## Input


                The first line holds `n`. The second holds each of the numbers from 1 to `n` once, in order of arrival.


                ## Output


                One line with the operations, separated by single spaces, or with `0` if no sequence sorts the numbers.


                ## Limits


                - 1 ≤ `n` ≤ 1000


                ## Samples


                ### Input 1


                ```

                4

                1 3 2 4

                ```


                ### Output 1


                ```

                a b a a b b a b

                ```


                ### Input 2


                ```

                4

                2 3 4 1

                ```


                ### Output 2


                ```

                0

                ```


                ### Input 3


                ```

                3

                2 3 1

                ```


                ### Output 3


                ```

                a c a b b d

                ```


                Source: NOIP 2008 (China Computer Federation), senior division, problem 4. Retold by answerkey.
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "406":
          $ref: "#/components/responses/Error406"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/twostack:
    get:
      operationId: getTwostack
      tags:
        - twostack
      summary: Limits, samples and schemas
      security: []
      parameters:
        - name: lang
          in: query
          description: The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not
            read.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
            default: en
      responses:
        "200":
          description: The problem.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ProblemDetail"
              example:
                id: twostack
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
                limits:
                  contest:
                    items:
                      min: 1
                      max: 1000
                  service:
                    items:
                      min: 1
                      max: 1000000
                contestRules: []
                hasPicture: true
                hasExplanation: true
                generator: 2
                options: {}
                samples:
                  - input: |
                      4
                      1 3 2 4
                    output: |
                      a b a a b b a b
                  - input: |
                      4
                      2 3 4 1
                    output: |
                      0
                  - input: |
                      3
                      2 3 1
                    output: |
                      a c a b b d
                jsonSample:
                  permutation: [1, 3, 2, 4]
                schemas:
                  input:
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
                    required:
                      - permutation
                    additionalProperties: false
                  output:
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
                            required:
                              - stacks
                          - type: object
                            properties:
                              conflict:
                                type: array
                                items:
                                  type: integer
                                description: "When unsortable: an odd cycle of values, in which no two neighbours (the last and the first included) can
                                  share a stack, because the smaller arrives first and a value below both arrives after
                                  both."
                            required:
                              - conflict
                    required:
                      - sortable
                      - operations
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/twostack/exports:
    get:
      operationId: listTwostackExports
      tags:
        - twostack
      summary: Which export fits which system
      security: []
      responses:
        "200":
          description: Every system, with its export or the reason that it has none.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ExportList"
              example:
                exports:
                  - system: moodle
                    name: Moodle (CodeRunner)
                    path: /v1/problems/twostack/exports/coderunner.xml
                    hasLimits: true
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/twostack/exports/tests.zip:
    get:
      operationId: exportTwostackTests
      tags:
        - twostack
      summary: The tests as files, plain or for QingdaoU, DMOJ or Luogu
      description: Only for=luogu takes timeLimit and memoryLimit.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: It changes nothing here, but lets one query serve every export.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: for
          in: query
          description: The judge whose layout is wanted. By default, only the tests.
          schema:
            type: string
            enum:
              - qingdao
              - dmoj
              - luogu
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: 01.in, 01.out and so on, in no folder, with what the chosen judge needs.
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/twostack/exports/icpc.zip:
    get:
      operationId: exportTwostackIcpc
      tags:
        - twostack
      summary: A package for DOMjudge and Kattis
      description: Whatever the count, it holds every sample and at least one secret test.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: "A legacy ICPC problem package: statement, tests, validators and a solution."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/twostack/exports/hydro.zip:
    get:
      operationId: exportTwostackHydro
      tags:
        - twostack
      summary: A package for Hydro
      description: It holds at most 48 tests, 60 s in all and 512 MB, which are Hydro's defaults.
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: "A Hydro problem: statements, tests, limits and a checker."
          content:
            application/zip:
              schema:
                type: string
                contentMediaType: application/zip
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
  /v1/problems/twostack/exports/coderunner.xml:
    get:
      operationId: exportTwostackCoderunner
      tags:
        - twostack
      summary: A question for Moodle CodeRunner
      security:
        - apiKey: []
        - {}
      parameters:
        - name: seed
          in: query
          description: Picks the random cases.
          schema:
            type: string
            maxLength: 64
            default: "0"
        - name: count
          in: query
          description: How many tests, samples included. A small problem may have fewer.
          schema:
            type: integer
            minimum: 1
            maximum: 100
            default: 20
        - name: generator
          in: query
          description: The generator's version; by default the newest.
          schema:
            type: integer
            minimum: 1
            maximum: 2
            default: 2
        - name: lang
          in: query
          description: The statement's language. It wins over Accept-Language; with neither, English.
          schema:
            type: string
            enum:
              - en
              - es
              - ca
              - zh
        - name: type
          in: query
          description: The CodeRunner question type. Under multilanguage, each student picks C, C++, Java or Python.
          schema:
            type: string
            enum:
              - python3
              - multilanguage
            default: python3
        - name: timeLimit
          in: query
          description: Seconds for each test; usually 3.
          schema:
            type: integer
            minimum: 1
            maximum: 30
        - name: memoryLimit
          in: query
          description: MB for each test; usually 512.
          schema:
            type: integer
            minimum: 32
            maximum: 2048
      responses:
        "200":
          description: Moodle XML. The example is the file's first lines.
          content:
            application/xml:
              schema:
                type: string
              example: |
                <?xml version="1.0" encoding="UTF-8"?>
                <quiz>
                <question type="coderunner">
                <name>
                <text><![CDATA[Two-stack sorting]]></text>
                </name>
        "304":
          $ref: "#/components/responses/NotModified"
        "400":
          $ref: "#/components/responses/Error400"
        "401":
          $ref: "#/components/responses/Error401"
        "403":
          $ref: "#/components/responses/Error403"
        "404":
          $ref: "#/components/responses/Error404"
        "405":
          $ref: "#/components/responses/Error405"
        "412":
          $ref: "#/components/responses/Error412"
        "422":
          $ref: "#/components/responses/Error422"
        "429":
          $ref: "#/components/responses/Error429"
        "500":
          $ref: "#/components/responses/Error500"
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
            - urn:answerkey:error:invalid-query
            - urn:answerkey:error:invalid-json
            - urn:answerkey:error:invalid-multipart
            - urn:answerkey:error:invalid-encoding
            - urn:answerkey:error:incomplete-body
            - urn:answerkey:error:unauthorized
            - urn:answerkey:error:forbidden
            - urn:answerkey:error:not-found
            - urn:answerkey:error:method-not-allowed
            - urn:answerkey:error:not-acceptable
            - urn:answerkey:error:stale-inputs
            - urn:answerkey:error:precondition-failed
            - urn:answerkey:error:body-too-large
            - urn:answerkey:error:unsupported-media-type
            - urn:answerkey:error:invalid-input
            - urn:answerkey:error:not-exportable
            - urn:answerkey:error:rate-limited
            - urn:answerkey:error:internal
            - urn:answerkey:error:busy
        title:
          type: string
        status:
          type: integer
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
                  - missing_value
                  - extra_value
                  - not_an_integer
                  - out_of_range
                  - wrong_type
                  - wrong_shape
                  - unknown_key
                  - duplicate_key
                  - empty_cell
                  - mixed_separators
                  - ambiguous_number
                  - unexpected_character
                  - broken_rule
                  - contest_layout
                  - not_contest_size
                  - too_much_work
                  - too_complex
                  - invalid_json
                  - invalid_encoding
                description: |-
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
                  - `too_much_work`: The cases of one grade call are too large in all.
                  - `too_complex`: The JSON is too large or too deep to be parsed.
                  - `invalid_json`: The JSON syntax is wrong.
                  - `invalid_encoding`: The bytes are not UTF-8, nor UTF-16 with a byte order mark.
              detail:
                type: string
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
            required:
              - code
              - detail
      required:
        - type
        - title
        - status
        - detail
      description: RFC 9457 problem details.
    ProblemList:
      type: object
      properties:
        problems:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
              title:
                type: string
              summary:
                type: string
              source:
                type: string
                description: Where the exercise comes from.
              links:
                type: object
                properties:
                  self:
                    type: string
                  solve:
                    type: string
                  check:
                    type: string
                  grade:
                    type: string
                  tests:
                    type: string
                  inputs:
                    type: string
                  shrink:
                    type: string
                  statement:
                    type: string
                  exports:
                    type: string
                  testsZip:
                    type: string
                  icpcZip:
                    type: string
                  hydroZip:
                    type: string
                  coderunnerXml:
                    type: string
                required:
                  - self
                  - solve
                  - check
                  - grade
                  - tests
                  - inputs
                  - shrink
                  - statement
                  - exports
                  - testsZip
                  - icpcZip
                  - hydroZip
                  - coderunnerXml
                description: The paths of this problem's routes.
            required:
              - id
              - title
              - summary
              - source
              - links
      required:
        - problems
    Health:
      type: object
      properties:
        status:
          type: string
          const: ok
        version:
          type: string
      required:
        - status
        - version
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
      required:
        - board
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
                prefixItems:
                  - type: integer
                  - type: integer
                items: false
                minItems: 2
                maxItems: 2
              to:
                description: "[row, col], from 1."
                type: array
                prefixItems:
                  - type: integer
                  - type: integer
                items: false
                minItems: 2
                maxItems: 2
            required:
              - from
              - to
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
                  prefixItems:
                    - type: integer
                    - type: integer
                  items: false
                  minItems: 2
                  maxItems: 2
                  description: "[row, col], from 1."
              description: The bishops, top first, of each diagonal that holds two or more. Each threatens just those next to it in a
                list. Diagonals that run down to the right come first, then those that run down to the left.
          required:
            - diagonals
      required:
        - threats
    CheckResult:
      type: object
      properties:
        verdict:
          type: string
          enum:
            - accepted
            - wrong_answer
            - presentation_error
          description: presentation_error means the right tokens with other white space. It does not pass.
        message:
          type: string
        hints:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
                description: Stable, within a problem.
              message:
                type: string
            required:
              - id
              - message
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
          items:
            type: string
        extra:
          description: "Where any order is right: the first lines that are wrong or repeated."
          maxItems: 10
          type: array
          items:
            type: string
      required:
        - verdict
        - message
        - hints
    CheckRequest:
      type: object
      properties:
        input:
          type: string
          description: The input, as judge text.
        output:
          type: string
          description: What the program printed for it.
      required:
        - input
        - output
      additionalProperties: false
    Grade:
      type: object
      properties:
        passed:
          type: integer
        total:
          type: integer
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
              message:
                type: string
            required:
              - id
              - message
          description: The known mistakes that print every wrong output and pass every passed case, empty outputs aside. Then each
            slip of form that any case shows.
        results:
          type: array
          items:
            type: object
            properties:
              verdict:
                type: string
                enum:
                  - accepted
                  - wrong_answer
                  - presentation_error
                description: presentation_error means the right tokens with other white space. It does not pass.
              message:
                type: string
              hints:
                type: array
                items:
                  type: object
                  properties:
                    id:
                      type: string
                      description: Stable, within a problem.
                    message:
                      type: string
                  required:
                    - id
                    - message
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
                items:
                  type: string
              extra:
                description: "Where any order is right: the first lines that are wrong or repeated."
                maxItems: 10
                type: array
                items:
                  type: string
              name:
                type: string
            required:
              - verdict
              - message
              - hints
              - name
      required:
        - passed
        - total
        - score
        - hints
        - results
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
            required:
              - input
              - output
            additionalProperties: false
      required:
        - cases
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
          items:
            type: string
          minItems: 1
          maxItems: 100
      required:
        - seed
        - outputs
      additionalProperties: false
    Suite:
      type: object
      properties:
        problem:
          type: string
        seed:
          type: string
        generator:
          type: integer
          description: The generator's version. Send it back as ?generator= to get these tests for ever.
        tests:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
              input:
                type: string
              output:
                type: string
            required:
              - name
              - input
              - output
      required:
        - problem
        - seed
        - generator
        - tests
    InputSet:
      type: object
      properties:
        problem:
          type: string
        seed:
          type: string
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
              name:
                type: string
              input:
                type: string
            required:
              - name
              - input
      required:
        - problem
        - seed
        - generator
        - fingerprint
        - inputs
    SmallerInputs:
      type: object
      properties:
        inputs:
          maxItems: 100
          type: array
          items:
            type: string
          description: Judge text within the contest limits, smallest first.
      required:
        - inputs
    ProblemDetail:
      type: object
      properties:
        id:
          type: string
        title:
          type: string
        summary:
          type: string
        source:
          type: string
          description: Where the exercise comes from.
        links:
          type: object
          properties:
            self:
              type: string
            solve:
              type: string
            check:
              type: string
            grade:
              type: string
            tests:
              type: string
            inputs:
              type: string
            shrink:
              type: string
            statement:
              type: string
            exports:
              type: string
            testsZip:
              type: string
            icpcZip:
              type: string
            hydroZip:
              type: string
            coderunnerXml:
              type: string
          required:
            - self
            - solve
            - check
            - grade
            - tests
            - inputs
            - shrink
            - statement
            - exports
            - testsZip
            - icpcZip
            - hydroZip
            - coderunnerXml
          description: The paths of this problem's routes.
        limits:
          type: object
          properties:
            contest:
              type: object
              propertyNames:
                type: string
              additionalProperties:
                type: object
                properties:
                  min:
                    type: integer
                  max:
                    type: integer
                required:
                  - min
                  - max
              description: The exercise as students get it.
            service:
              type: object
              propertyNames:
                type: string
              additionalProperties:
                type: object
                properties:
                  min:
                    type: integer
                  max:
                    type: integer
                required:
                  - min
                  - max
              description: What solve accepts.
          required:
            - contest
            - service
        contestRules:
          type: array
          items:
            type: string
          description: What a contest input must meet besides its ranges.
        hasPicture:
          type: boolean
          description: Whether solve offers format=svg.
        hasExplanation:
          type: boolean
          description: Whether solve offers explain=true.
        generator:
          type: integer
          description: The newest version of the test generator.
        options:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: object
            properties:
              description:
                type: string
              values:
                type: array
                items:
                  type: string
              default:
                type: string
            required:
              - description
              - values
              - default
          description: The query options that every route of this problem takes.
        samples:
          type: array
          items:
            type: object
            properties:
              input:
                type: string
              output:
                type: string
            required:
              - input
              - output
          description: In judge text.
        jsonSample:
          type: object
          propertyNames:
            type: string
          additionalProperties: {}
          description: The first sample's input, as solve takes it in JSON.
        schemas:
          type: object
          properties:
            input:
              type: object
              propertyNames:
                type: string
              additionalProperties: {}
            output:
              type: object
              propertyNames:
                type: string
              additionalProperties: {}
          required:
            - input
            - output
          description: JSON Schema 2020-12.
      required:
        - id
        - title
        - summary
        - source
        - links
        - limits
        - contestRules
        - hasPicture
        - hasExplanation
        - generator
        - options
        - samples
        - jsonSample
        - schemas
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
                enum:
                  - moodle
                  - domjudge
                  - kattis
                  - hydro
                  - dmoj
                  - qingdao
                  - luogu
                  - files
              name:
                type: string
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
            required:
              - system
              - name
              - path
              - hasLimits
      required:
        - exports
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
      required:
        - row
        - col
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
            prefixItems:
              - type: integer
              - type: integer
            items: false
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
                prefixItems:
                  - type: integer
                  - type: integer
                items: false
                minItems: 2
                maxItems: 2
                description: "[row, col], from 1."
              description: Where the jumps that leave the board would land, in row-major order. With `moves` they make eight. Empty
                when the knight is not on the board, since it then makes no jump.
          required:
            - offBoard
      required:
        - valid
        - moves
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
      required:
        - matrix
        - row
        - col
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
                prefixItems:
                  - type: integer
                  - type: integer
                items: false
                minItems: 2
                maxItems: 2
                description: "[row, col], from 1."
              description: The neighbours that are not higher than the cell, in row-major order.
            excludedAsBorder:
              type: boolean
              description: Whether borders=exclude rules the cell out. It is a valley when this is false and it has no blockers.
          required:
            - blockers
            - excludedAsBorder
      required:
        - valley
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
      required:
        - matrix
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
            prefixItems:
              - type: integer
              - type: integer
            items: false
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
                    prefixItems:
                      - type: integer
                      - type: integer
                    items: false
                    minItems: 2
                    maxItems: 2
                    description: "[row, col], from 1."
                  value:
                    type: integer
                    description: The valley's own value.
                  lowestNeighbour:
                    description: The lowest value among its neighbours; null in a 1×1 matrix.
                    type:
                      - integer
                      - "null"
                required:
                  - at
                  - value
                  - lowestNeighbour
              description: Every valley, in row-major order.
          required:
            - valleys
      required:
        - valleys
    IsbnInput:
      type: object
      properties:
        isbn:
          description: "An ISBN-10, grouped in any way by spaces or dashes. A leading ISBN, ISBN: or ISBN-10: is dropped, and x is
            X."
          type: string
      required:
        - isbn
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
          required:
            - sum
            - remainder
      required:
        - valid
        - isbn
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
              prefixItems:
                - type: integer
                  minimum: 1
                  maximum: 100000
                - type: integer
                  minimum: 1
                  maximum: 100000
              items: false
              minItems: 2
              maxItems: 2
            minItems: 2
            maxItems: 2
      required:
        - rows
        - cols
        - rowAisles
        - colAisles
        - pairs
      additionalProperties: false
    SeatOutput:
      type: object
      properties:
        afterRows:
          description: The rows that an aisle follows, ascending.
          type: array
          items:
            type: integer
        afterCols:
          description: The columns that an aisle follows, ascending.
          type: array
          items:
            type: integer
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
                  prefixItems:
                    - type: integer
                    - type: integer
                  items: false
                  minItems: 2
                  maxItems: 2
                  description: "[row, col], from 1."
              description: The pairs that no aisle separates, in the input's order. A repeated pair is listed each time.
          required:
            - chatting
      required:
        - afterRows
        - afterCols
        - separated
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
      required:
        - players
        - passes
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
                items:
                  type: integer
              description: The first 20 sequences, in lexicographic order. Each lists the m + 1 holders of the ball, numbered from 1,
                and starts and ends with 1.
          required:
            - examples
      required:
        - ways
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
      required:
        - heights
      additionalProperties: false
    DrawingOutput:
      type: object
      properties:
        lines:
          description: The picture, top line first.
          type: array
          items:
            type: string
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
              prefixItems:
                - type: integer
                - type: integer
              items: false
              minItems: 2
              maxItems: 2
              description: "The cell whose stack reaches the top line: the first in row-major order, if several do."
          required:
            - width
            - height
            - top
      required:
        - lines
    WordInput:
      type: object
      properties:
        word:
          description: The word. Upper case is read as lower case.
          type: string
          minLength: 1
          maxLength: 1000000
          pattern: ^[A-Za-z]*$
      required:
        - word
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
              additionalProperties:
                type: integer
              description: How often each letter occurs, in lower case and alphabetical order. Absent letters are left out.
          required:
            - counts
      required:
        - lucky
        - difference
    MatchesInput:
      type: object
      properties:
        sticks:
          description: The number of matchsticks (n).
          type: integer
          minimum: 0
          maximum: 1000
      required:
        - sticks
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
          required:
            - equations
      required:
        - count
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
      required:
        - grid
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
                prefixItems:
                  - type: integer
                  - type: integer
                items: false
                minItems: 2
                maxItems: 2
                description: "[row, col], from 1."
              description: The note's route, from the top-left cell to the bottom-right one.
            back:
              type: array
              items:
                type: array
                prefixItems:
                  - type: integer
                  - type: integer
                items: false
                minItems: 2
                maxItems: 2
                description: "[row, col], from 1."
              description: The reply's route, from the bottom-right cell to the top-left one. It shares only those corners with
                `there`, unless the grid has one row or one column, where it retraces it.
          required:
            - there
            - back
      required:
        - total
        - separateRoutes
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
      required:
        - permutation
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
              required:
                - stacks
            - type: object
              properties:
                conflict:
                  type: array
                  items:
                    type: integer
                  description: "When unsortable: an odd cycle of values, in which no two neighbours (the last and the first included) can
                    share a stack, because the smaller arrives first and a value below both arrives after both."
              required:
                - conflict
      required:
        - sortable
        - operations
  responses:
    NotModified:
      description: The ETag in If-None-Match is current.
    Error400:
      description: A bad query, or a body that is not valid JSON, multipart or text.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ApiError"
          example:
            type: urn:answerkey:error:invalid-query
            title: Invalid query
            status: 400
            detail: Found the unknown option "fromat". The nearest known one is "format"; this route takes format.
    Error401:
      description: The route needs a key, and this request has none of the server's.
      headers:
        WWW-Authenticate:
          schema:
            type: string
          example: Bearer realm="answerkey"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ApiError"
          example:
            type: urn:answerkey:error:unauthorized
            title: Key missing or wrong
            status: 401
            detail: "This route needs a key; send one as Authorization: Bearer <key>."
    Error403:
      description: The key is a student's, and this route gives answers away.
      headers:
        WWW-Authenticate:
          schema:
            type: string
          example: Bearer realm="answerkey", error="insufficient_scope"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ApiError"
          example:
            type: urn:answerkey:error:forbidden
            title: Not open to a student's key
            status: 403
            detail: Found a student's key, and this route gives answers away. Such a key can get inputs, check and grade.
    Error404:
      description: No such problem or route. The nearest is named.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ApiError"
          example:
            type: urn:answerkey:error:not-found
            title: Not found
            status: 404
            detail: There is no problem "bishop". The nearest id is "bishops"; /v1/problems lists them all.
    Error405:
      description: The route takes another method; see Allow.
      headers:
        Allow:
          schema:
            type: string
          example: POST, OPTIONS
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ApiError"
          example:
            type: urn:answerkey:error:method-not-allowed
            title: Method not allowed
            status: 405
            detail: Found GET; /v1/problems/bishops/solve allows POST, OPTIONS.
    Error406:
      description: No format that Accept allows.
      headers:
        Vary:
          schema:
            type: string
          example: Accept
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ApiError"
          example:
            type: urn:answerkey:error:not-acceptable
            title: Not acceptable
            status: 406
            detail: 'Found Accept: "text/csv"; expected it to allow application/json or text/plain, with a q-value above 0.'
    Error409:
      description: The fingerprint is not that of the inputs which the seed now gives.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ApiError"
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
          schema:
            $ref: "#/components/schemas/ApiError"
          example:
            type: urn:answerkey:error:precondition-failed
            title: Precondition failed
            status: 412
            detail: Found an If-Match that lists no current ETag of this route.
    Error413:
      description: The body is over 8 MiB.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ApiError"
          example:
            type: urn:answerkey:error:body-too-large
            title: Body too large
            status: 413
            detail: The body is over the limit of 8 MiB (8388608 bytes).
    Error415:
      description: The body's type is not one that this route reads.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ApiError"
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
          schema:
            $ref: "#/components/schemas/ApiError"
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
          schema:
            type: string
          example: "10"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ApiError"
          example:
            type: urn:answerkey:error:rate-limited
            title: Too many requests
            status: 429
            detail: Too many requests from this key or address. Try again in 10 s.
    Error500:
      description: A bug in the service.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ApiError"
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
          schema:
            type: string
          example: "5"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/ApiError"
          example:
            type: urn:answerkey:error:busy
            title: Busy with other large requests
            status: 503
            detail: The server is busy with other large requests. Try again in 5 s.
