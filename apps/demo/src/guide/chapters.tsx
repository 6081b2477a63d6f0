/* The guide's words. Bold is kept for what is written on a screen: guide.test.tsx looks for each such name. */
import type { ReactElement } from 'react';
import { Screenshot } from './Screenshot';

type Chapter = { id: string; title: string; text: ReactElement; pictures?: ReactElement };

export const CHAPTERS: readonly Chapter[] = [
  {
    id: 'before',
    title: 'Before Monday',
    text: (
      <>
        <ol>
          <li>
            Open <a href="#/plan">the Plan page</a>. Choose your <b>Year</b> and press <b>Add 6 weeks</b>.
            Each week has a rule, and words for three groups.
          </li>
          <li>
            Press <b>Copy link</b> beside a group, and post it where those children will see it. Or print{' '}
            <b>Homework slips</b>, which carry the link as a QR code.
          </li>
          <li>
            Open <a href="#/class">the Class page</a>, paste your register and save it. You do this once.
          </li>
        </ol>
        <p>
          To use a list of your own, paste it on <a href="#/teachers">the Lesson page</a>, and its link is
          ready. Headings such as “Red group” give each group its own. To give it a date, press{' '}
          <b>Add one of my lists</b> in the plan. For one game and no path, choose “A single game” under the
          list.
        </p>
      </>
    ),
    pictures: (
      <>
        <Screenshot
          name="plan"
          alt="A week in the plan, Doubling the last letter. Support, Core and Stretch each have their words and a Copy link button."
        />
        <Screenshot
          name="slip"
          alt="A homework slip, with the rule, the words, a line for parents, the day of the test and a QR code."
        />
      </>
    ),
  },
  {
    id: 'teach',
    title: 'Teach the rule',
    text: (
      <>
        <p>
          In <a href="#/plan">this week of your plan</a>, press <b>Show or print</b>, choose a group, then
          press <b>Show on the board</b>. The letters that you are teaching are marked. <b>One at a time</b>{' '}
          shows single words.
        </p>
        <p>
          For table work, press <b>Show sort cards</b> or <b>Show writing sheet</b>. For your own list, the
          same buttons are at the foot of the Lesson page.
        </p>
      </>
    ),
    pictures: (
      <Screenshot
        name="board"
        alt="The board: the rule above large words, with the letters to learn boxed and a sound button under each sound."
      />
    ),
  },
  {
    id: 'practise',
    title: 'Practise',
    text: (
      <>
        <p>
          A child opens the same link each day, and follows the arrow, usually through <b>Sort</b>,{' '}
          <b>Build</b>, <b>Guess</b>, <b>Practise</b>. One step a day is plenty. (The Lesson page calls the
          middle two Tiles and Flower.) To try it yourself, press <b>Open</b> beside a group in the plan.
        </p>
        <p>
          Her work is kept on the device that she uses, so she should keep to one. On a shared tablet, she
          presses <b>Keep my garden</b> and picks a picture or a nickname. The next child presses{' '}
          <b>Not you?</b>
        </p>
      </>
    ),
    pictures: (
      <Screenshot
        name="path"
        alt="What a child sees: the rule, and a path of five steps. Sort is ticked, an arrow points at Build, and the test is shut until Friday."
      />
    ),
  },
  {
    id: 'test',
    title: 'Test',
    text: (
      <>
        <p>
          In a planned week, the <b>Test</b> step opens on Friday. For another day, change{' '}
          <b>The test opens</b> in the plan before you give out links. A ready-made week adds three unseen
          words, to show who has learned the rule. Only the first try counts.
        </p>
        <p>
          For a test on paper, press <b>Show dictation script</b> and <b>Show answer sheet</b>. Afterwards,
          press <b>Mark a paper test</b> on <a href="#/class">the Class page</a>, and tap the misses.
        </p>
      </>
    ),
    pictures: (
      <Screenshot
        name="test"
        alt="A question in the test: a sentence with its word left out, and a box to spell the word in."
      />
    ),
  },
  {
    id: 'hand-in',
    title: 'Hand in',
    text: (
      <>
        <p>
          Nothing reaches you until a child presses <b>Hand in</b> and gives her name. Two children with one
          name should add an initial. Then, on <a href="#/class">the Class page</a>:
        </p>
        <ul>
          <li>
            In class, press <b>Scan QR codes</b>. Each child holds her screen up to your camera.
          </li>
          <li>
            From home, she presses <b>Copy for my teacher</b> and sends you that link. Open it, or press{' '}
            <b>Paste or open a file</b> to add many at once.
          </li>
          <li>
            If they played on your computer under their own names, press <b>From this device</b>.
          </li>
        </ul>
        <p>Adding the same work twice does no harm.</p>
      </>
    ),
    pictures: (
      <Screenshot
        name="hand-in"
        alt="A child’s hand-in: a QR code to show to her teacher, and a button that copies it as a link."
      />
    ),
  },
  {
    id: 'friday',
    title: 'Friday’s class page',
    text: (
      <>
        <p>
          <a href="#/class">The Class page</a> first asks about any name that it is unsure of. Then it answers
          three questions: <b>Who has not handed in?</b> <b>Who needs help?</b>{' '}
          <b>What should I teach next?</b>
        </p>
        <p>
          Below them is what each child wrote for each word. <b>Print slips for parents</b> makes a note for
          each child to take home, and <b>Download CSV</b> is for your mark book.
        </p>
      </>
    ),
    pictures: (
      <Screenshot
        name="class"
        alt="The Class page names the children who have not handed in and those who need help. The commonest mistake, not doubling the letter, has a Make a lesson button."
      />
    ),
  },
  {
    id: 'next-week',
    title: 'Next week',
    text: (
      <ol>
        <li>
          Press <b>Make a lesson</b> beside a common mistake. You get a link, and the names of the children
          who need it.
        </li>
        <li>
          Press <b>Back up</b> on the Class page, and keep the file somewhere safe.
        </li>
        <li>
          Give out the next week’s links from <a href="#/plan">your plan</a>. If a child has picked a picture
          or a nickname, the words that she missed come back in her practice.
        </li>
      </ol>
    ),
    pictures: (
      <Screenshot
        name="reteach"
        alt="A lesson made from the class’s mistakes, with the children it is for, its words and a Copy link button."
      />
    ),
  },
  {
    id: 'stored',
    title: 'What is kept where',
    text: (
      <>
        <dl>
          <dt>Your lists and plan</dt>
          <dd>
            In this browser only. <b>Back up to a file</b>, at the foot of the plan, saves both.
          </dd>
          <dt>Your register and results</dt>
          <dd>
            In this browser only, where anyone who uses it can see them. They have their own backup, under{' '}
            <b>Back up or restore</b> on the Class page.
          </dd>
          <dt>A child’s work</dt>
          <dd>On her device. Her hand-in is a copy, with her name and what she typed.</dd>
          <dt>A lesson’s words</dt>
          <dd>In its link, which holds no child’s name. If you change a lesson, give out its new link.</dd>
        </dl>
        <p>
          The site sends none of this anywhere, so nobody can get it back for you. School computers are often
          wiped, and Safari can erase it after seven days without a visit. Back up before a holiday.
        </p>
      </>
    ),
  },
  {
    id: 'limits',
    title: 'What it cannot do',
    text: (
      <ul>
        <li>
          It is not an exam. The words are in the link, the test’s day goes by the child’s own clock, and a
          hand-in could be forged.
        </li>
        <li>
          The ready-made weeks and the translations were written by an AI model, and no teacher has reviewed
          them. Read a week before you set it.
        </li>
        <li>The reason given for a mistake can be wrong. Look at what the child wrote.</li>
        <li>
          Words are spoken in the device’s own voice. A device with none shows only the sentence or clue.
        </li>
        <li>
          The slips have not been tried with a real printer and phone. Scan one before you copy a class set.
        </li>
      </ul>
    ),
  },
];
