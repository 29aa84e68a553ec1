import * as vscode from "vscode";
import {
  CodeActionResolveRequest,
  ExecuteCommandRequest,
  type InitializeParams,
  LanguageClient,
  LSPErrorCodes,
  MessageType,
  type MessageSignature,
  type Middleware,
  type Position,
  type Range,
  ResponseError,
  type ShowDocumentParams,
  ShowMessageNotification,
  type ShowMessageParams,
  type TextEdit,
} from "vscode-languageclient/node";
import { explainMissingServer, findProgram } from "./program";
import type { CopyParams, Requests } from "./protocol";
import { firstLine, showError, showStatus, withoutLinks } from "./show";

export const RUN_ACTION = "sudoku.runAction";
const NEVER_CANCELLED = new vscode.CancellationTokenSource().token;

/** A position in a document, which picks the grid there. */
export interface Place {
  document: vscode.TextDocument;
  position: vscode.Position;
}

/** What the rest of the extension does for the server. */
export interface Host {
  isBoardVisible(): boolean;
  takesKeys(): boolean;
  /** Runs a task after the keys before it, and before those after it. */
  inTurn(task: () => Promise<void>): Promise<void>;
  goTo(place: Place): Promise<void>;
}

class Client extends LanguageClient {
  protected override fillInitializeParams(params: InitializeParams): void {
    super.fillInitializeParams(params);
    params.capabilities.experimental = { sudokuCopy: true };
  }

  override handleFailedRequest<T>(
    type: MessageSignature,
    token: vscode.CancellationToken | undefined,
    error: unknown,
    fallback: T,
    isShown = true,
    throwsOnCancel?: boolean,
  ): T {
    // A request that crosses a restart fails, and is of no interest.
    if (!this.isRunning()) return fallback;
    // The default buries the server's reason in "Request codeAction/resolve failed".
    const isRefusal = error instanceof ResponseError && error.code === LSPErrorCodes.RequestFailed;
    if (isRefusal && isShown) showError(error);
    return super.handleFailedRequest(
      type,
      token,
      error,
      fallback,
      isShown && !isRefusal,
      throwsOnCancel,
    );
  }
}

/** Finds, starts and talks to the language server. */
export class Server {
  private client = Promise.resolve<LanguageClient | undefined>(undefined);
  private lastEdit: unknown;
  private readonly log = vscode.window.createOutputChannel("Sudoku", { log: true });

  constructor(
    private readonly extensionPath: string,
    private readonly host: Host,
  ) {}

  async restart(): Promise<void> {
    this.client = this.stop().then(() => this.start());
    await this.client;
  }

  async stop(): Promise<void> {
    const client = await this.client;
    await client?.dispose().catch((error: unknown) => this.log.warn(String(error)));
  }

  async request<Method extends keyof Requests>(
    method: Method,
    place: Place,
    params: Requests[Method]["params"],
  ): Promise<Requests[Method]["result"]> {
    const { uri, position } = encode(place);
    const client = await this.running();
    return client.sendRequest(method, { textDocument: { uri }, position, ...params });
  }

  async command(command: string, place: Place, params: object = {}): Promise<void> {
    await this.execute(command, [{ ...encode(place), ...params }]);
  }

  /** Makes an action's edit, and runs its command. */
  async runAction(action: vscode.CodeAction): Promise<void> {
    const client = await this.running();
    const listed = client.code2ProtocolConverter.asCodeActionSync(action);
    const { edit, command } = await client.sendRequest(CodeActionResolveRequest.type, listed);
    const change = edit && (await client.protocol2CodeConverter.asWorkspaceEdit(edit));
    if (change && (await vscode.workspace.applyEdit(change)) && command) {
      await this.execute(command.command, command.arguments ?? []);
    }
  }

  private async execute(command: string, args: unknown[]): Promise<void> {
    const client = await this.running();
    await client.sendRequest(ExecuteCommandRequest.type, { command, arguments: args });
    // The answer can come before the edit is applied, and the next key must see that edit.
    await this.lastEdit;
  }

  private async running(): Promise<LanguageClient> {
    const client = await this.client;
    if (!client) {
      throw new Error('sudoku-ls isn\'t running. Run "Sudoku: Restart Server" to see why.');
    }
    return client;
  }

  private async start(): Promise<LanguageClient | undefined> {
    try {
      const client: Client = new Client(
        "sudoku",
        "Sudoku",
        { command: await findProgram(this.extensionPath) },
        {
          documentSelector: [{ language: "sudoku" }],
          initializationOptions: settings,
          outputChannel: this.log,
          middleware: {
            // The default hides the server's reason behind "Request failed".
            executeCommand: (command, args) => this.host.inTurn(() => this.execute(command, args)),
            provideCodeActions: async (document, range, context, token, next) =>
              (await next(document, range, context, token))?.map(asOneTurn),
            resolveCodeAction: (action, token, next) =>
              action.command?.command === RUN_ACTION ? action : next(action, token),
            provideOnTypeFormattingEdits: (...args) =>
              this.host.takesKeys() ? [] : overtype?.(...args),
            workspace: {
              handleApplyEdit: (params, next) => (this.lastEdit = next(params, NEVER_CANCELLED)),
              // A change that restarts the server must not go to the one that is stopping.
              didChangeConfiguration: async (sections, next) => {
                if ((await this.client) === client) await next(sections);
              },
            },
            // The default would open the text in the board's place, when that has the focus.
            window: {
              showDocument: (params) => (params.external ? openLink(params) : this.goTo(params)),
            },
          },
        },
      );
      client.onNotification(ShowMessageNotification.type, (params) => this.show(params));
      client.onNotification(
        "sudoku/copy",
        (params: CopyParams) => void copy(params).catch(showError),
      );
      await client.start();
      return client;
    } catch (error) {
      void explainMissingServer(error);
      return undefined;
    }
  }

  private async goTo({ uri, selection }: ShowDocumentParams): Promise<{ success: boolean }> {
    const document = vscode.workspace.textDocuments.find((open) => open.uri.toString() === uri);
    if (!document || !selection) return { success: false };
    await this.host.goTo({ document, position: toPosition(selection.start) });
    return { success: true };
  }

  private show({ type, message }: ShowMessageParams): void {
    const text = withoutLinks(message);
    if (type === MessageType.Error) showError(message);
    else if (type === MessageType.Warning) void vscode.window.showWarningMessage(text);
    // A notification would cover the board, which says the same.
    else if (this.host.isBoardVisible()) showStatus(message);
    else void inform(message);
  }
}

async function openLink({ uri }: ShowDocumentParams): Promise<{ success: boolean }> {
  return { success: await vscode.env.openExternal(vscode.Uri.parse(uri)) };
}

async function copy({ text, message }: CopyParams): Promise<void> {
  await vscode.env.clipboard.writeText(text);
  showStatus(message);
}

/** A notification runs lines together, so it has the first, and a button that opens them all. */
async function inform(message: string): Promise<void> {
  const summary = firstLine(message);
  const buttons = summary === message ? [] : ["Show All"];
  if (await vscode.window.showInformationMessage(withoutLinks(summary), ...buttons)) {
    const document = await vscode.workspace.openTextDocument({
      content: message,
      language: "plaintext",
    });
    await vscode.window.showTextDocument(document, vscode.ViewColumn.Beside);
  }
}

/**
 * VS Code resolves an action, edits, and then runs its command. Where that command moves the
 * cursor, a key typed in between would go to the old grid, so all three become one command.
 */
function asOneTurn(action: vscode.Command | vscode.CodeAction): vscode.Command | vscode.CodeAction {
  if (!(action instanceof vscode.CodeAction) || action.command?.command !== "sudoku.goTo")
    return action;
  const command = { title: action.title, command: RUN_ACTION, arguments: [action] };
  return Object.assign(new vscode.CodeAction(action.title, action.kind), { command });
}

/** Joins the repair to the typed digit's undo step. VS Code would make it a step of its own. */
const overtype: Middleware["provideOnTypeFormattingEdits"] = async (
  document,
  position,
  symbol,
  options,
  token,
  next,
) => {
  const version = document.version;
  const edits = await next(document, position, symbol, options, token);
  const editor = vscode.window.activeTextEditor;
  if (!edits?.length || editor?.document !== document || document.version !== version) return [];
  await editor.edit((text) => edits.forEach(({ range, newText }) => text.replace(range, newText)), {
    undoStopBefore: false,
    undoStopAfter: true,
  });
  return [];
};

export function toPosition({ line, character }: Position): vscode.Position {
  return new vscode.Position(line, character);
}

export function toRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(toPosition(start), toPosition(end));
}

export function toEdits(edits: TextEdit[]): vscode.TextEdit[] {
  return edits.map(({ range, newText }) => new vscode.TextEdit(toRange(range), newText));
}

function settings(): object {
  return { sudoku: vscode.workspace.getConfiguration().get("sudoku") };
}

function encode({ document, position: { line, character } }: Place) {
  return { uri: document.uri.toString(), position: { line, character } };
}
