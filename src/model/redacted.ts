declare class Seal {
  // Private, so that a spread with further text loses the type.
  private readonly isRedacted: true;
}

/** A report that holds no secret. Only `Redactor.report` makes one, and nothing else can be printed. */
export type Redacted<Report> = Report & Seal;
