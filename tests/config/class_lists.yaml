# Class lists that the build and the gallery's class page must read alike. Every name is made up.
#
# pupils: as they are printed with `name_order: given-first`, or with the case's own `name_order`.
# called, levels, ids: for each pupil, where the case is about them.
# left_out: the lines that are no pupil, besides the header.
# doubt: a build stops, and a table to confirm shows these pupils and says what to check.

a column:
  text: "Anna Smith\nBen Jones\nCara Wu"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]
  called: ["Anna", "Ben", "Cara"]

a title, a header and a total:
  text: |
    Class 4B
    Pupil's name
    Anna Smith
    Ben Jones
    Cara Wu
    Total: 3
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]
  left_out: [1, 6]

the teacher among them:
  text: "Mrs Patel\nAnna Smith\nBen Jones\nCara Wu"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]
  left_out: [1]

numbers and bullets:
  text: "1. Anna Smith\n2) Ben Jones\n• Cara Wu"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]

ids before the names:
  text: "100230 Amelia Clarke\n100231 Ben Jones"
  pupils: ["Amelia Clarke", "Ben Jones"]
  called: ["Amelia", "Ben"]

initials:
  text: "AJ Smith\nBen Jones"
  pupils: ["AJ Smith", "Ben Jones"]
  called: ["AJ", "Ben"]

family names first:
  text: "Smith, Anna\nJones, Ben\nWu, Cara"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]
  called: ["Anna", "Ben", "Cara"]

two family names:
  text: "García López, María\nde la Cruz, Juan"
  pupils: ["María García López", "Juan de la Cruz"]

a header that puts the family name first:
  text: "Surname Forename\nClarke Amelia\nJones Ben"
  pupils: ["Clarke Amelia", "Jones Ben"]
  called: ["Amelia", "Ben"]
  name_order: "family-first"

family names in capitals:
  text: "CLARKE Amelia\nLE GALL Marie"
  pupils: ["CLARKE Amelia", "LE GALL Marie"]
  called: ["Amelia", "Marie"]

two columns:
  text: "Anna\tSmith\nBen\tJones\nCara\tWu"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]

more columns:
  text: "17\tAnna\tSmith\tF\t4B\n18\tBen\tJones\tM\t4B\n19\tCara\tWu\tF\t4B"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]

headed columns:
  text: "ID\tSurname\tFirst name\tHouse\n1\tSmith\tAnna\tRed\n2\tJones\tBen\tRed\n3\tWu\tCara\tOak"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]
  ids: ["1", "2", "3"]

German:
  text: |
    Klasse 4b
    Name;Vorname
    Smith;Anna
    Jones;Ben
    Wu;Cara
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]
  left_out: [1]

French:
  text: "Nom\tPrénom\nSmith\tAnna\nJones\tBen\nWu\tCara"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]

Spanish:
  text: "Apellidos\tNombre\nSmith\tAnna\nJones\tBen\nWu\tCara"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]

a class on one line:
  text: "Anna, Ben, Cara"
  pupils: ["Anna", "Ben", "Cara"]

two whole names on one line:
  text: "Anna Smith, Ben Jones"
  pupils: ["Anna Smith", "Ben Jones"]

two columns of pupils side by side:
  text: "No,Name,No,Name\n1,Anna Smith,3,Cara Wu\n2,Ben Jones,4,Dev Rao\n,,5,Eve Ito"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu", "Dev Rao", "Eve Ito"]

a mail:
  text: "To: Anna Smith <a@example.org>, \"Jones, Ben\" <b@example.org>; Wu, Cara <c@example.org>"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]

namesakes:
  text: "Sam\nSam\nSam B."
  pupils: ["Sam", "Sam", "Sam B."]

names that are words:
  text: "Mark Page\nMax\nGrace Child\nApril"
  pupils: ["Mark Page", "Max", "Grace Child", "April"]

the usual levels:
  text: "Name,Level\nAna,Support\nBo,Core\nCy,Challenge"
  pupils: ["Ana", "Bo", "Cy"]
  levels: ["easy", "medium", "hard"]

levels with no header:
  text: "Ana Reed\teasy\nBo Lind\thard"
  pupils: ["Ana Reed", "Bo Lind"]
  levels: ["easy", "hard"]

levels after a comma:
  text: "Ana Reed, support\nBo Lind, stretch"
  pupils: ["Ana Reed", "Bo Lind"]
  levels: ["easy", "hard"]

levels in the same cell:
  text: "Ana Reed - support\nBo Lind (hard)"
  pupils: ["Ana Reed", "Bo Lind"]
  levels: ["easy", "hard"]

groups after a comma:
  text: "Amelia Smith, Red\nNoah Jones, Green\nIsla Brown, Red"
  pupils: ["Amelia Smith", "Noah Jones", "Isla Brown"]
  called: ["Amelia", "Noah", "Isla"]
  doubt: true

groups beside first names:
  text: "Amelia\tRed\nNoah\tGreen\nIsla\tRed"
  pupils: ["Amelia", "Noah", "Isla"]
  doubt: true

pupils and parents:
  text: "Ana Reed\tPat Reed\nBo Lind\tJo Lind"
  pupils: ["Ana Reed", "Bo Lind"]
  doubt: true

Max and Min below the class:
  text: |
    Name,Quiz
    Ana Reed,9
    Bo Lind,7
    Max,9
    Min,7
  pupils: ["Ana Reed", "Bo Lind", "Max", "Min"]
  doubt: true

Max and Min below an average:
  text: |
    Name,Quiz
    Ana,9
    Bo,7
    Average,8
    Max,9
    Min,7
  pupils: ["Ana", "Bo"]
  left_out: [4, 5, 6]

dates and a mean:
  text: |
    Name,Quiz
    Date,1/9
    Ana,9
    Bo,8
    Mean,8.5
  pupils: ["Ana", "Bo"]
  left_out: [2, 5]

figures with no names:
  text: |
    Name,Quiz,Test
    ,1/9,8/9
    Ana Reed,9,8
    Bo Lind,7,6
    ,8,7
  pupils: ["Ana Reed", "Bo Lind"]
  left_out: [2, 5]

a column that says whom to include:
  text: |
    Name,Include
    Ana Reed,yes
    Bo Lind,no
    Mrs Okafor,yes
    Cy,
  pupils: ["Ana Reed", "Mrs Okafor", "Cy"]

headings between groups:
  text: |
    Girls
    Ana Reed
    Boys
    Bo Lind
    Staff:
    Pat Okafor
  pupils: ["Ana Reed", "Bo Lind"]
  left_out: [1, 3, 5, 6]

teachers above an empty line:
  text: |
    Teachers
    Pat Okafor

    Ana Reed
    Bo Lind
  pupils: ["Ana Reed", "Bo Lind"]
  left_out: [1, 2]

roles with no header:
  text: "Ana Reed,Student\nBo Lind,Student\nPat Okafor,Teacher"
  pupils: ["Ana Reed", "Bo Lind"]
  left_out: [3]

a role that is also a header:
  text: "Ana Reed,Pupil\nBo Lind,Pupil"
  pupils: ["Ana Reed", "Bo Lind"]

a role and a contact that are also headers:
  text: "Name,Role,Contact\nAna Reed,Student,Mother\nBo Lind,Student,Father"
  pupils: ["Ana Reed", "Bo Lind"]

a role for staff alone:
  text: "Name,Role\nAna Reed,\nBo Lind,\nPat Okafor,Teacher"
  pupils: ["Ana Reed", "Bo Lind"]
  left_out: [4]

Canvas:
  text: |
    Student,ID,SIS User ID,Section,Quiz 1 (501),Quiz 2 (502),Current Score
    ,,,,Manual Posting,Manual Posting,
        Points Possible,,,,10.00,5.00,(read only)
    "Reed, Ana",11,a1,3B,9.00,EX,90
    "Student, Test",99,,3B,,,
  pupils: ["Ana Reed"]
  left_out: [2, 3, 5]

Google Classroom:
  text: |
    Last Name,First Name,Email Address,Spelling,Sums
    Date,,,"Sep 1, 2025","Sep 8, 2025"
    Points,,,10,20
    Class average,,,8,15.5
    Reed,Ana,ana@example.org,9,16
    Lind,Bo,bo@example.org,7,15
  pupils: ["Ana Reed", "Bo Lind"]
  left_out: [2, 3, 4]

Google Classroom with no header:
  text: |
    Maths,,HW
    ,,10
    Class average,,8
    Ana Reed,a@example.org,8
    Bo Lind,b@example.org,8
  pupils: ["Ana Reed", "Bo Lind"]
  left_out: [1, 2, 3]

Moodle:
  text: |
    First name,Surname,ID number,Email address,Roles
    Ana,Reed,1,ana@example.org,Student
    Pat,Okafor,,pat@example.org,"Teacher, Manager"
    Bo,Lind,2,bo@example.org,"Student, Mentor"
    Jo,Marsh,,jo@example.org,Non-editing teacher
    Overall average,,,,
  pupils: ["Ana Reed", "Bo Lind"]
  left_out: [3, 5, 6]

Blackboard:
  text: |
    "Last Name","First Name","Username","Student ID","Availability"
    "Reed","Ana","areed","1","Yes"
    "Okafor_PreviewUser","Pat","pokafor_previewuser","","Yes"
    "Lind","Bo","blind","2","Yes"
  pupils: ["Ana Reed", "Bo Lind"]
  left_out: [3]

Teams:
  text: "1. Summary\n\
    Meeting title\tMaths\n\
    Attended participants\t3\n\
    Start time\t9/1/25, 9:00:11 AM\n\
    \n\
    2. Participants\n\
    Name\tFirst Join\tLast Leave\tEmail\tParticipant ID (UPN)\tRole\n\
    Pat Okafor\t9/1/25, 9:00:11 AM\t9/1/25, 9:40:00 AM\tpat@example.org\tpat@example.org\tOrganizer\n\
    Ana Reed\t9/1/25, 9:01:00 AM\t9/1/25, 9:40:00 AM\tana@example.org\tana@example.org\tPresenter\n\
    Bo Lind (Unverified)\t9/1/25, 9:02:00 AM\t9/1/25, 9:40:00 AM\t\t\tAttendee\n\
    \n\
    3. In-Meeting Activities\n\
    Name\tJoin Time\tLeave Time\tEmail\tRole\n\
    Pat Okafor\t9/1/25, 9:00:11 AM\t9/1/25, 9:40:00 AM\tpat@example.org\tOrganizer\n\
    Ana Reed\t9/1/25, 9:01:00 AM\t9/1/25, 9:40:00 AM\tana@example.org\tPresenter\n\
    Bo Lind (Unverified)\t9/1/25, 9:02:00 AM\t9/1/25, 9:40:00 AM\t\tAttendee"
  pupils: ["Ana Reed", "Bo Lind"]
  left_out: [1, 2, 3, 4, 6, 8, 12, 13, 14, 15, 16]

a log of visits:
  text: "Full Name\tUser Action\tTimestamp\nAna Reed\tJoined\t9:00\nBo Lind\tJoined\t9:01\nAna Reed\tLeft\t9:30"
  pupils: ["Ana Reed", "Bo Lind"]
  left_out: [4]

PowerSchool:
  text: "Student_Number,LastFirst,Course\n1,\"Reed, Ana\",Maths\n1,\"Reed, Ana\",Art\n2,\"Lind, Bo\",Art"
  pupils: ["Ana Reed", "Bo Lind"]
  left_out: [3]

SIMS:
  text: |
    Registration Group List
    Surname Forename,Gender,Reg Group
    Reed Ana,F,3B
    Lind Bo,M,3B
    Males: 1 Females: 1
    Number on roll: 2
  pupils: ["Reed Ana", "Lind Bo"]
  called: ["Ana", "Bo"]
  left_out: [1, 5, 6]
  name_order: "family-first"

a header:
  text: "Name\nAnna Smith\nBen Jones\nCara Wu"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]

numbers:
  text: "1. Anna Smith\n2) Ben Jones\n10 Cara Wu"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]

numbers from Word:
  text: "1.\tAnna Smith\n2.\tBen Jones\n3.\tCara Wu"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]

bullets:
  text: "• Anna Smith\n- Ben Jones\n* Cara Wu"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]

family names first, under a header:
  text: "Student\nSmith, Anna\nJones, Ben\nWu, Cara"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]

family names first, under two headers:
  text: "Last name, First name\nSmith, Anna\nJones, Ben\nWu, Cara"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]

numbered and turned:
  text: "1. Smith, Anna\n2. Jones, Ben\n3. Wu, Cara"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]

only some turned:
  text: "Anna Smith\nJones, Ben\nCara Wu"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]

one turned:
  text: "Smith, Anna"
  pupils: ["Anna Smith"]

two family names and two given names:
  text: "García López, María José\nde la Cruz, Juan"
  pupils: ["María José García López", "Juan de la Cruz"]

bare commas:
  text: "Anna,Ben,Cara,"
  pupils: ["Anna", "Ben", "Cara"]

a comma after each line:
  text: "Anna Smith,\nBen Jones,\nCara Wu"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]

semicolons:
  text: "Smith, Anna; Jones, Ben; Wu, Cara"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]

a row:
  text: "Anna\tBen\tCara"
  pupils: ["Anna", "Ben", "Cara"]

a remark:
  text: "Anna\nBen\tabsent\nCara"
  pupils: ["Anna", "Ben", "Cara"]

a family name that is a heading:
  text: "Anna\tSmith\nGrace\tChild\nCara\tWu"
  pupils: ["Anna Smith", "Grace Child", "Cara Wu"]

a mark book:
  text: "Last name\tFirst name\tArt\tPE\tRE\nSmith\tAnna\tA\tB\tC\nJones\tBen\tB\tA\tA"
  pupils: ["Anna Smith", "Ben Jones"]

marks:
  text: "Anna, 7\nBen, 9\nCara, 8"
  pupils: ["Anna", "Ben", "Cara"]

unknown headings too:
  text: "Name\tMaths\tReading\nAnna Smith\t4\tgood\nBen Jones\t5\t\nCara Wu\t3\tok"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]

CSV:
  text: "Name,Email\n\"Smith, Anna\",a@example.org\n\"Jones, Ben\",b@example.org\n\"Wu, Cara\",c@example.org"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]

other scripts:
  text: "Zoë O’Neill-Núñez\nДмитрий Иванов\nمحمد علي\n王小明\nNguyễn Thị Mai\nप्रिया शर्मा\nعلی\u200cرضا"
  pupils: ["Zoë O’Neill-Núñez", "Дмитрий Иванов", "محمد علي", "王小明", "Nguyễn Thị Mai", "प्रिया शर्मा", "علی\u200cرضا"]

loose accents:
  text: "Chloe\u0301"
  pupils: ["Chloé"]

houses beside whole names:
  text: "Anna Smith\tRed\nBen Jones\tBlue\nCara Wu\tGreen"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]
  doubt: true

blank lines and stray spaces:
  text: "\ufeff\n Anna\u00a0 Smith \r\n\r\n\tBen Jones\t\nCara Wu\u200b\n"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]

numbers on one line:
  text: "1. Anna Smith 2. Ben Jones 3. Cara Wu"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]

a sentence:
  text: "Class 4B: Anna, Ben and Cara."
  pupils: ["Anna", "Ben", "Cara"]

wrapped commas:
  text: "Anna, Ben, Cara,\nDev, Eve"
  pupils: ["Anna", "Ben", "Cara", "Dev", "Eve"]

birthdays:
  text: "Anna Smith 12/03/2018\nBen Jones 2017-11-02\nCara Wu (1.4.18)"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu"]

Chinese commas:
  text: "王小明、李华，张伟，刘洋"
  pupils: ["王小明", "李华", "张伟", "刘洋"]

notes that are not for the sheet:
  text: "1. Anna Smith (nut allergy)\n2. Ben Jones - EAL\n3. Cara Wu *\n4. Li Wei (David)\n5. Dev Rao\n6. Pat Fox (teacher)"
  pupils: ["Anna Smith", "Ben Jones", "Cara Wu", "Li Wei (David)", "Dev Rao"]
  left_out: [6]

a pupil in every cell:
  text: "Pupil,Pupil,Pupil\nAnna,Dev,Gus\nBen,Eve,Hana\nCara,Finn"
  pupils: ["Anna", "Ben", "Cara", "Dev", "Eve", "Finn", "Gus", "Hana"]
