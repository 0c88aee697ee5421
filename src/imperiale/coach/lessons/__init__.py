"""The tutorial. Each lesson teaches one idea, asks for one card, and lets the engine judge it."""

from . import dealing, imperials, other_games, scoring, tricks

CHAPTERS = tricks.CHAPTER, scoring.CHAPTER, dealing.CHAPTER, imperials.CHAPTER, other_games.CHAPTER
LESSONS = {lesson.id: lesson for chapter in CHAPTERS for lesson in chapter.lessons}
