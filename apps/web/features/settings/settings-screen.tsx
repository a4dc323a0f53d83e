"use client";

import type { ReactNode } from "react";
import { Page } from "@/components/page";
import { AutoPosterSection } from "@/features/auto-poster/auto-poster-section";
import { PingKeySection } from "@/features/crons/watch/ping-key-section";
import { MonitorsSection } from "@/features/governance/monitors-section";
import { GuestsSection } from "@/features/keys/guests-section";
import { KeysSection } from "@/features/keys/keys-section";
import { RulesSection } from "@/features/memory/rules-section";
import { ProvidersSection } from "@/features/models/providers-section";
import { NoticesSection } from "@/features/notices/notices-section";
import { SkillsSection } from "@/features/skills/skills-section";
import { PermissionsSection } from "@/features/tools/permissions-section";
import { WikiSection } from "@/features/wiki/wiki-section";
import { useMessages } from "@/lib/i18n";
import { BrowserSection } from "./browser-section";
import { Contents } from "./contents";
import { CapsSection, CompanySection, PasswordSection } from "./forms";
import { messages } from "./messages";
import { SpendSection } from "./spend-section";

export function SettingsScreen(): ReactNode {
  return (
    <Page title={useMessages(messages).settings} action={<Contents />}>
      <ProvidersSection />
      <SpendSection />
      <CapsSection />
      <MonitorsSection />
      <PermissionsSection />
      <NoticesSection />
      <AutoPosterSection />
      <CompanySection />
      <RulesSection />
      <WikiSection />
      <SkillsSection />
      <KeysSection />
      <PingKeySection />
      <GuestsSection />
      <PasswordSection />
      <BrowserSection />
    </Page>
  );
}
