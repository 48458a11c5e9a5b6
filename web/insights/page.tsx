import type { VNode } from "preact";
import { fileStyle } from "../../src/insights/pages/metrics/file.tsx";
import { changeStyle } from "../../src/insights/pages/rewriting.tsx";
import type { Menu } from "../../src/server/insights/live/contract.ts";
import { get } from "../api/client.ts";
import { Page, Tabs } from "../controls/page.tsx";
import { Loaded } from "../controls/states.tsx";
import { useLoad } from "../state/load.ts";
import { link, type PageProps } from "../state/route.ts";
import { Styled } from "../views/report-view.tsx";
import { useComparisonSettings } from "./comparing.ts";
import { Dashboard } from "./dashboard.tsx";
import { Detail } from "./detail.tsx";

function Parts({ menu, isDetail }: { menu: Menu; isDetail: boolean }): VNode {
  const comparing = useComparisonSettings(menu);
  return (
    <Styled css={fileStyle + changeStyle}>
      {/* Only hidden, so that the editor keeps its history. */}
      <div hidden={isDetail}>
        <Dashboard comparing={comparing} />
      </div>
      {isDetail && <Detail basis={comparing.basis} />}
    </Styled>
  );
}

export function InsightsPage({ path }: PageProps): VNode {
  const menu = useLoad((signal) => get<Menu>("/insights/menu", signal), []);
  const isDetail = path[0] === "detail";
  return (
    <Page title="Insights" lead="How could this code be better written?">
      <Tabs
        label="Insights"
        tabs={[
          { href: link("insights"), label: "Dashboard", current: !isDetail },
          { href: link("insights", "detail"), label: "Technical detail", current: isDetail },
        ]}
      />
      <Loaded from={menu}>{(value) => <Parts menu={value} isDetail={isDetail} />}</Loaded>
    </Page>
  );
}
