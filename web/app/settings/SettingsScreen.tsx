import { ChevronRight, Info } from "lucide-react";
import { BackupSection } from "../backup/BackupSection";
import { canVibrate } from "../platform/feedback";
import { text } from "../text";
import { Choices, Switch, VERBATIM } from "../ui/fields";
import { Page, Section } from "../ui/Page";
import { BookRow } from "./BookRow";
import { InstallRow } from "./InstallRow";
import { changeSettings, THEMES, useSettings } from "./store";
import type { Settings } from "./store";

export function SettingsScreen() {
  const settings = useSettings();
  const toggle = (name: Exclude<keyof Settings & keyof typeof text.settings, "theme" | "names">) => ({
    label: text.settings[name],
    checked: settings[name],
    onChange: (checked: boolean) => changeSettings({ [name]: checked }),
  });

  return (
    <Page title={text.settings.title}>
      <Section title={text.settings.appearance}>
        <Choices
          legend={text.settings.theme}
          options={THEMES.map((value) => ({ value, label: text.settings.themes[value] }))}
          value={settings.theme}
          onChange={(theme) => changeSettings({ theme })}
        />
        <Switch {...toggle("coordinates")} />
      </Section>
      <Section title={text.settings.playing}>
        <Switch {...toggle("sounds")} />
        {canVibrate && <Switch {...toggle("haptics")} />}
        <Switch {...toggle("premoves")} remark={text.settings.premovesNote} />
        <Switch {...toggle("autoQueen")} />
        <Switch {...toggle("coach")} remark={text.settings.coachNote} />
      </Section>
      <Section title={text.settings.games}>
        <label className="stack field">
          {text.settings.names}
          <input
            {...VERBATIM}
            value={settings.names}
            onChange={({ target }) => changeSettings({ names: target.value })}
          />
          <small>{text.settings.namesNote}</small>
        </label>
      </Section>
      <Section title={text.settings.book}>
        <BookRow />
      </Section>
      <BackupSection />
      <Section title={text.settings.app}>
        <InstallRow />
        <a className="row tappable" href="#/about">
          <Info />
          <span className="grow">{text.about.link}</span>
          <ChevronRight />
        </a>
      </Section>
    </Page>
  );
}
