# Each `key.` phrase names a door's key as it stands in a sentence.
en:
  kind.keys: Keys and doors
  book.one_key: Fetch the key, then come back to the door.
  book.keys: A door opens only when you have fetched the key with the same shape.
  book.how_keys: Fetch a key before you pass its door. In the answers, the keys are numbered in order.
  help.doors: Walk to a key to pick it up. It then shows under the maze, and its door fades and lets you through. Where you come back the way you went, the two lines lie side by side. Undo puts a key back.
  refusal.door: This door needs {it}.
  key.circle: the circle key
  key.triangle: the triangle key
  key.star: the star key
  key.square: the square key
  key.heart: the heart key
  key.cross: the cross key

es:
  kind.keys: Llaves y puertas
  book.one_key: Ve a por la llave y vuelve a la puerta.
  book.keys: Una puerta solo se abre si antes has recogido la llave con la misma forma.
  book.how_keys: Recoge cada llave antes de cruzar su puerta. En las soluciones, las llaves van numeradas.
  help.doors: Ve hasta una llave para recogerla. Aparecerá bajo el laberinto, y su puerta se desvanece y te deja pasar. Si vuelves por donde fuiste, las dos líneas van una junto a otra. Deshacer devuelve la llave.
  refusal.door: Para esta puerta necesitas {it}.
  key.circle: la llave del círculo
  key.triangle: la llave del triángulo
  key.star: la llave de la estrella
  key.square: la llave del cuadrado
  key.heart: la llave del corazón
  key.cross: la llave de la cruz

fr:
  kind.keys: Clés et portes
  book.one_key: Va chercher la clé, puis reviens à la porte.
  book.keys: Une porte ne s’ouvre que si tu as d’abord ramassé la clé de même forme.
  book.how_keys: Ramasse chaque clé avant de passer sa porte. Dans les solutions, les clés sont numérotées.
  help.doors: Va jusqu’à une clé pour la ramasser. Elle s’affiche sous le labyrinthe, et sa porte s’efface pour te laisser passer. Quand tu reviens sur tes pas, les deux traits sont côte à côte. Annuler repose la clé.
  refusal.door: Pour cette porte, il te faut {it}.
  key.circle: la clé au rond
  key.triangle: la clé au triangle
  key.star: la clé à l’étoile
  key.square: la clé au carré
  key.heart: la clé au cœur
  key.cross: la clé à la croix

de:
  kind.keys: Schlüssel und Türen
  book.one_key: Hol den Schlüssel und geh dann zurück zur Tür.
  book.keys: Eine Tür öffnet sich erst, wenn du den Schlüssel mit derselben Form geholt hast.
  book.how_keys: Hol jeden Schlüssel, bevor du durch seine Tür gehst. Die Lösungen zeigen die Reihenfolge.
  help.doors: Geh zu einem Schlüssel, um ihn aufzuheben. Er erscheint unter dem Labyrinth, und seine Tür verblasst und lässt dich durch. Hin- und Rückweg liegen nebeneinander. „Zurück“ legt den Schlüssel wieder hin.
  refusal.door: Für diese Tür fehlt dir {it}.
  key.circle: der Kreis-Schlüssel
  key.triangle: der Dreieck-Schlüssel
  key.star: der Stern-Schlüssel
  key.square: der Quadrat-Schlüssel
  key.heart: der Herz-Schlüssel
  key.cross: der Kreuz-Schlüssel
