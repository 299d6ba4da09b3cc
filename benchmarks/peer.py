"""The script that a Python user would write today: mazelib's backtracker, a plain solve, and ReportLab.

Usage: python peer.py COUNT COLUMNS ROWS OUTPUT.pdf
"""

import sys
from collections import deque
from typing import Any

from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from reportlab.lib.pagesizes import letter
from reportlab.pdfgen.canvas import Canvas

Blocks = list[list[int]]
Route = list[tuple[int, int]]


def solve(blocks: Blocks) -> Route:
    finish = len(blocks) - 2, len(blocks[0]) - 2
    came_from, queue = {(1, 1): (1, 1)}, deque([(1, 1)])
    while (here := queue.popleft()) != finish:
        for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            there = here[0] + 2 * down, here[1] + 2 * across
            if not blocks[here[0] + down][here[1] + across] and there not in came_from:
                came_from[there] = here
                queue.append(there)
    route = [finish]
    while route[-1] != (1, 1):
        route.append(came_from[route[-1]])
    return route


def draw(canvas: Any, blocks: Blocks, left: float, top: float, step: float, route: Route) -> None:
    walls = []
    for row, line in enumerate(blocks):
        for column in range(1 - row % 2, len(line), 2):
            if line[column]:
                x, y = left + column * step, top - row * step
                walls.append((x, y - step, x, y + step) if row % 2 else (x - step, y, x + step, y))
    canvas.setStrokeColorRGB(0, 0, 0)
    canvas.lines(walls)
    if route:
        path = canvas.beginPath()
        for index, (row, column) in enumerate(route):
            (path.lineTo if index else path.moveTo)(left + column * step, top - row * step)
        canvas.setStrokeColorRGB(1, 0, 0)
        canvas.drawPath(path)


def main(count: int, columns: int, rows: int, output: str) -> None:
    mazes = [BacktrackingGenerator(rows, columns).generate().tolist() for _ in range(count)]
    canvas, step = Canvas(output, letter), min(540 / columns, 680 / rows) / 2
    for number, blocks in enumerate(mazes, 1):
        canvas.drawString(36, 750, f"Maze {number}")
        draw(canvas, blocks, 36, 730, step, [])
        canvas.showPage()
    for index, blocks in enumerate(mazes):
        left, top = 36 + index % 2 * 280, 740 - index // 2 % 2 * 360
        canvas.drawString(left, top + 6, f"Maze {index + 1}")
        draw(canvas, blocks, left, top, step * 0.47, solve(blocks))
        if index % 4 == 3:
            canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]), sys.argv[4])
