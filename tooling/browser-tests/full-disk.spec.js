import { SmallDisk } from "@jarvis/test-kit";
import { BUILT_SERVER, button, expect, PASSWORD, region, signIn, test } from "./fixtures.js";

test("a full disk is named in both languages, and the draft is posted once there is room", async ({
  page,
  defer,
}) => {
  test.skip(process.platform !== "linux");
  const disk = await SmallDisk.start(defer, [BUILT_SERVER, "start"], { VIEWER_PASSWORD: PASSWORD });
  await page.goto(disk.url);
  disk.fill();
  await signIn(page);
  await expect(page.getByText("disk is full, so it cannot sign you in")).toBeVisible();
  disk.makeRoom();
  await signIn(page);
  await expect(page.getByText("Live", { exact: true })).toBeVisible();

  disk.fill();
  await page.reload();
  await expect(region(page, "Needs you")).toContainText("The server's disk is full");
  await button(page, "New post").first().click();
  await page.getByLabel("Title").fill("Buy a larger disk");
  await button(page, "Post").click();
  await expect(page.getByText("The server's disk is full, so this was not saved")).toBeVisible();

  await page.context().addCookies([{ name: "jarvis-locale", value: "ko", url: disk.url }]);
  await page.goto(disk.url);
  await expect(region(page, "확인 필요")).toContainText("서버의 디스크가 가득 찼습니다");
  await button(page, "새 게시글").first().click();
  await button(page, "게시").click();
  await expect(page.getByText("서버의 디스크가 가득 차서 저장하지 못했습니다")).toBeVisible();

  disk.makeRoom();
  await button(page, "게시").click();
  await expect(page.getByRole("heading", { level: 1, name: "Buy a larger disk" })).toBeVisible();
});
