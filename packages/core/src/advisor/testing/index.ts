// For tests only: a company with a business, and files to give it.
import type { Defer } from "@jarvis/test-kit";
import type { z } from "zod";
import { type CompanyOptions, TestCompany } from "../../testing/index.ts";
import { business } from "../business.ts";
import { saveBusiness } from "../configure.ts";
import type { CurrencyFigures } from "../figures.ts";
import { receiveFile } from "../files/store.ts";
import { importFile } from "../import-file.ts";
import { type Preview, previewFile, previewInput } from "../preview.ts";
import type { choices } from "../reading/choices.ts";
import { readFigures } from "../recount.ts";

type Given = z.input<typeof choices> & { name?: string };

export class TestBooks {
  private constructor(readonly company: TestCompany) {}

  static async start(
    defer: Defer,
    { currency = "USD", ...options }: CompanyOptions & { currency?: string } = {},
  ): Promise<TestBooks> {
    const books = new TestBooks(await TestCompany.start(defer, options));
    await books.describe({ currency });
    return books;
  }

  describe(fields: Partial<z.input<typeof business>>): Promise<void> {
    return saveBusiness(
      this.company.owner,
      business.parse({ description: "A joinery.", currency: "USD", ...fields }),
    );
  }

  async send(
    file: string | Buffer,
    { name = "export.csv", ...choices }: Given = {},
  ): Promise<z.output<typeof previewInput>> {
    return previewInput.parse({
      ...(await receiveFile(this.company.owner, [Buffer.from(file)])),
      name,
      choices,
    });
  }

  async preview(file: string | Buffer, given?: Given): Promise<Preview> {
    return previewFile(this.company.owner, await this.send(file, given));
  }

  /** Returns the upload's number, once it counts. */
  async import(file: string | Buffer, given?: Given): Promise<number> {
    const { seq } = await importFile(this.company.owner, {
      ...(await this.send(file, given)),
      skipBadRows: false,
    });
    await this.company.idle();
    return seq;
  }

  /** Of the first currency. */
  async figures(): Promise<CurrencyFigures | undefined> {
    return (await readFigures(this.company.owner)).currencies[0];
  }
}
