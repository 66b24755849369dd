#set document(title: [<< title >>])
#let grey = luma(85)
#let indent = 2.2em
#set page(
  paper: "<% if paper == "letter" %>us-letter<% else %>a4<% endif %>",
  margin: (x: 25mm, top: 22mm, bottom: 25mm),
  footer: text(9pt, grey)[<< student >> · << code >> #h(1fr) #context counter(page).display("1 of 1", both: true)],
)
#set text(11pt, lang: "en")
#set par(leading: 0.64em, spacing: 0.95em)
#set list(indent: 0.8em)
#set enum(indent: 0.8em)
#set table(stroke: none, inset: (x: 0.55em, y: 0.38em))
#show link: underline
#show raw: set text(1.25em)
#show raw.where(block: true): set align(left)
#show heading: set text(12pt)
#show heading.where(level: 1): set block(above: 2.1em, below: 0.9em)
#show heading.where(level: 2): set text(11pt)
#show math.equation.where(block: true): set block(breakable: true)
#show math.equation.where(block: true): set par(leading: 0.7em)

// A label that hangs to the left of the first line.
#let hang(label) = h(-indent) + box(width: indent, label)
#let note(body) = text(9.5pt, grey, body)

#block(below: 0.9em, text(19pt, weight: "bold")[<< title >><% if solutions %>: solutions<% endif %>])

<% if student_name %>#text(13pt)[<< student_name >>]<% endif %>

#grid(
  columns: (1fr, auto),
  align: (left, right),
  [Student ID: #text(ligatures: false)[<< student >>] \ Sheet: #text(ligatures: false)[<< code >>]],
  [<% if due %>Due << due >> \ <% endif %><< points >>],
)
#block(above: 0.8em, below: 0.9em, line(length: 100%, stroke: 0.8pt))
<% if not solutions %>#text(9.5pt)[<% for line in instructions %><< line >> <% endfor %>]<% endif %>

<% for problem in problems %>
#heading[#box(width: indent * 11 / 12)[<< problem.number >>]<< problem.title >> #h(1fr) #box(text(weight: "regular", note[<< problem.points >>]))]

<< problem.statement >>

<% if problem.data_files %>Your data: <% for file in problem.data_files %>#strong[<< file >>]<% if not loop.last %>, <% endif %><% endfor %><% endif %>

<% for part in problem.parts %>
#block(inset: (left: indent), width: 100%, above: 1.15em, below: 0.65em, sticky: true)[#hang(strong[<< part.label >>])<< part.ask >>]
<%- for option in part.options %>
#block(inset: (left: 2 * indent + 0.6em), width: 100%, spacing: 0.7em, sticky: true)[#h(-indent - 0.6em)#box(width: indent + 0.6em)[#box(width: 0.75em, height: 0.75em, baseline: 0.05em, stroke: 0.5pt<% if part.entry == "one" %>, radius: 50%<% endif %>)#h(0.55em)<< option.letter >>]<< option.text >>]
<%- endfor %>
#block(inset: (left: indent), width: 100%, above: 0.65em, breakable: false)[
  <%- if part.entry == "line" and not solutions %>
  #grid(
    columns: (1fr, auto),
    column-gutter: 1em,
    align: horizon,
    note[<< part.instruction >> (<< part.points >>)],
    rect(width: 62mm, height: 8mm, stroke: 0.5pt + grey<% if part.unit %>, align(right, note[<< part.unit >>])<% endif %>),
  )
  <%- else %>
  #note[<< part.instruction >> (<< part.points >>)]
  <%- if part.key %> #h(1fr) #box[#strong[Answer: << part.key >>] << part.unit >>]<% endif %>
  <%- if part.entry == "written" and not solutions %>
  #block(width: 100%, height: 36mm, above: 0.6em, stroke: 0.5pt + grey)
  <%- endif %>
  <%- endif %>
]
<% endfor %>

<% if problem.solution %>
#block(width: 100%, above: 1.3em, inset: (left: 1em, y: 0.2em), stroke: (left: 1.5pt + luma(170)))[#strong[Solution.] << problem.solution >>]
<% endif %>
<% endfor %>
