# The studio’s own words. What stands in braces is filled in; `one` and `other` are singular and plural.
# The form’s labels, choices and help are not here: each key declares its own, and the other files translate them.

language: English

frame:
  language: Language
  leave: Start or open another book
  undo: Undo
  undo_keys: Undo (Ctrl+Z)
  redo: Redo
  redo_keys: Redo (Ctrl+Shift+Z)
  text: Text
  text_unsaved: Text (not saved)
  text_hint: The config, as it is in its file
  build: Build
  build_hint: Write the book’s files
  check: Check
  check_hint: Build, then solve every maze from its page and test the printer’s rules
  download: Download
  close: Close
  dismiss: Dismiss
  saving: Saving…
  saved: Saved in {file}
  unopened: "{file} cannot be opened"
  stopped: The studio has stopped, so changes are not saved
  restart: The studio has stopped. Run "mazebook studio" again, and go on in the tab that it opens.
  overtaken: The config was changed elsewhere, so your last change was not saved; make it again.
  quoted: “{it}”
  labelled: "{label}: {it}"

start:
  heading: What is your book about?
  lead: Choose one topic or several. Every page can be changed afterwards.
  lead_adults: Choose topics for its picture mazes, or none. Every page can be changed afterwards.
  solvers: Who is it for?
  children: Children
  adults: Adults
  from_age: Ages
  to_age: to
  to_age_label: Up to age
  mazes: How many mazes?
  least: "{printer} needs at least {count}."
  use: What is it for?
  home: To print it at home
  pack: A download to sell
  printed: A printed book to sell
  paper: Paper
  printer: Printer
  ink: Ink
  black: Black
  color: Colour
  title: Title
  author: Author
  optional: optional
  make: Make my book
  making: Making your book…
  no_topic: Choose at least one topic.
  others: Or start with
  worksheets: Worksheets
  worksheets_hint: A named sheet for each pupil
  gallery: A gallery
  gallery_hint: Mazes to play on a web site
  earlier: Your books
  folder: A new book gets a folder of its own in {folder}

count:
  puzzle: {one: "{count} puzzle", other: "{count} puzzles"}
  page: {one: "{count} page", other: "{count} pages"}
  pupil: {one: "{count} pupil", other: "{count} pupils"}
  question: {one: "{count} question", other: "{count} questions"}
  level: {one: "{count} level", other: "{count} levels"}

outline:
  name: Parts of the book
  book: The book
  book_hint: Title, paper, cover
  defaults: Every entry
  defaults_hint: What they share
  entries: Entries
  entry: Entry {number}
  add: Add an entry
  own_page: Your own page
  age: age {age}
  size: size {size}
  range: "{from} to {to}"
  problem: has a problem
  up: Move up
  down: Move down
  copy: Copy this entry
  remove: Remove this entry
  removed: Entry {number} is removed. Undo brings it back.

chapter:
  add: Add a chapter
  heading: Add a chapter on a topic
  topic: Topic
  onward: As the book ends
  own_ages: Other ages
  use: Add the chapter
  added:
    one: “{title}” is at the end of the book, with {count} maze. Undo takes it away.
    other: “{title}” is at the end of the book, with {count} mazes. Undo takes it away.

form:
  config: The config
  entry: Entry {number} of {total}
  level: "Level: {name}"
  sections: Sections
  hint: Point at a field to see what it does.
  defaults_hint: What is set here holds wherever an entry does not say.
  unopened: The config cannot be opened. If it was moved or renamed, put it back or open it again.
  open: Open a book
  unread: The config cannot be read, so there is no form for it.
  mend: Mend its text
  whole_class: Back to the whole class
  add: "{label}: add one"
  add_turn: "{label}: add one to take turns"
  remove_turn: "{label}: remove number {number}"
  reset: "{label}: back to the usual"
  more: More…
  choose: Choose…
  change: Change
  another: Another…
  automatic: Automatic
  below: As set below
  example: e.g. {it}
  at_end: "{label} at the end"
  up_to: to {it}
  throughout: throughout
  own_page: A page of your own…
  topic: Choose a topic…
  topics_at: Topics for age {age}
  other_topics: For other ages. These ask something that suits this one
  mix_in: Mix in another topic…
  topic_options: Options…
  remove_topic: Remove {name}
  new_seed: All new mazes
  color: "{label}: choose a colour"
  add_picture: Add a picture
  remove_picture: Remove {name}
  settings_removed: Its settings are removed too. Undo brings them back.
  kind_lacks:
    one: This kind has no {labels}. Undo brings it back.
    other: This kind has no {labels}. Undo brings them back.
  choice_lacks:
    one: "{labels} did not suit this choice. Undo brings it back."
    other: "{labels} did not suit this choice. Undo brings them back."
  world_lacks:
    one: "{labels} did not suit a world. Undo brings it back."
    other: "{labels} did not suit a world. Undo brings them back."

pages:
  name: Pages
  extent: "{puzzles} on {pages}"
  none: No pages yet
  making: Making the mazes…
  across: Pages across
  cover: Cover
  page: Page {number}
  answers: Answers, page {number}
  edit: "{page}: edit"
  edit_maze: "{page}: edit {title}"
  maze: maze {number}
  another: Another maze
  answer: Answer
  show_answer: Show the answer
  reprint: Reprint
  reprint_for: Download only the sheets of {name}
  mend_first: Mend what is listed above the pages first.

findings:
  to_mend: {one: "{count} thing to mend.", other: "{count} things to mend."}
  from_before: The pages below are from before.
  file: The file
  text: The text
  page: "{file}, page {number}"

job:
  cancel: Cancel
  hide: Hide the result
  last: The files of your last build
  outdated: These are from before your last change
  ready: Your files are ready
  reprinted: The sheets of {name} are ready
  ready_warned: {one: "Your files are ready, with {count} warning", other: "Your files are ready, with {count} warnings"}
  passed: The check passed
  passed_warned: {one: "The check passed, with {count} warning", other: "The check passed, with {count} warnings"}
  errors: {one: "The check found {count} error", other: "The check found {count} errors"}
  cancelled: Cancelled
  failed: The book could not be built
  kept: "{what}. These files are from the last build"
  gallery: Open the gallery

# What a build is doing, under the name that it reports.
stage:
  other: Working
  Starting: Starting
  Making mazes: Making mazes
  Laying out pages: Laying out pages
  Drawing pages: Drawing pages
  Drawing scenery: Drawing scenery
  Drawing SVGs: Drawing SVGs
  Drawing PNGs: Drawing PNGs
  Drawing the gallery: Drawing the gallery
  Drawing the listing: Drawing the shop’s pictures
  Proofing pages: Proofing pages
  Waiting for another build of this folder: Waiting for another build of this folder

zip:
  pack: The pack for buyers (zip)
  pdfs: All the PDFs (zip)
  book: The book (zip)
  gallery: The gallery (zip)
  listing: The shop’s pictures (zip)
  pictures: The mazes as pictures (zip)

picker:
  find: Find a picture
  drawing: Drawings
  emoji: Emoji
  icon: Silhouettes
  find_example: cat, space, fruit…
  nothing: Nothing has that name. Try a plainer word.
  own: Your own
  choose_picture: Choose a picture…
  choose_file: Choose a file…
  drop: or drop one here
  drop_page: or drop a picture or a Markdown file here
  wrong_sort: “{file}” is not the sort of file that goes here; choose another.
  word: Or a word
  use: Use it

drop:
  in_entry: Use {file} in entry {number} as…
  in_defaults: Use {file} in every entry as…
  in_book: Use {file} in the book as…
  this_page: This page
  own_page: A page of its own
  table: What is in {file}?
  class: A class list
  kept: "{file} is in the book’s folder now."
  all_kept: "{count} files are in the book’s folder now. Choose them in any field."

story:
  write: Write a story
  change: Change the story
  example: "# A heading\n\nOnce upon a time… An empty line starts a new paragraph."
  use: Use this story
  discard: Discard what I typed
  kept: Your story is not in the book yet. It is kept as {file}.

text:
  aside: The form edits this file, and so can any text editor.
  newer: The file has changed since you began to type. It now says this. Copy over what you want to keep.
  discard: Discard my text
  save: Save
  replace: Replace the file with my text

class:
  title: Your class
  invitation: Paste your class list
  sources: It can come from a spreadsheet, a register or a mail.
  aside: The names stay on this computer.
  name: Name
  first_name: First name
  surname: Surname
  level: Level
  id: ID
  text_size: Large print, in points
  example_name: Amelia Smith
  example_level: Red
  read: On the sheet
  greeted: Greeted as {name}
  unset: Paste or drop names…
  listed: "{pupils} in {file}"
  kept: Your class is now in {file}.
  give_work: Give {levels} their own work under Class.
  work: Work for {level}
  own_work: Own work for {level}…
  add_level: Add a level…
  new_level: A level
  level_name: Its name in the list
  remove_level: Remove the level {level}

table:
  unset: Type, paste or drop your own…
  edit: Edit {file}…
  kept: "{title} are now in {file}."
  or_type: You can also drop a file here, or type below.
  headings: It has headings
  split: Split at the commas
  add_column: Add a column
  discard: Discard my changes
  new: Start a new list
  last: Bring back the table that this replaced
  everywhere: Use it in every entry that has the old list
  use: Use {rows}
  use_keys: Ctrl+Enter
  use_list: Use this list
  unused: Your table is not in the book yet. Open it again to go on with it.
  left_out_count: "{count} left out"
  to_mend: {one: "{count} row to mend", other: "{count} rows to mend"}
  ignore: Ignore
  role: Role of column {column}
  heading: Heading of column {column}
  column: Column {letter}
  tick: Use row {row}
  cell: Row {row}, column {column}
  left_out: Left out
  add_level: Add “{level}” as a level
  is_right: It is right
  encoding: This file does not say which letters it uses. If any look wrong, choose its encoding
  guessed: Guessed

encoding:
  windows-1252: Western European
  windows-1250: Central European
  windows-1254: Turkish
  windows-1257: Baltic
  mac-roman: Western, from an old Mac
  windows-1251: Cyrillic
  koi8-r: Cyrillic (KOI8-R)
  windows-1253: Greek
  windows-1255: Hebrew
  windows-1256: Arabic
  windows-874: Thai
  shift-jis: Japanese
  euc-jp: Japanese (EUC)
  gbk: Chinese, simplified
  big5: Chinese, traditional
  euc-kr: Korean
