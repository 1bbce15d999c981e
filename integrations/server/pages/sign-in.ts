import { html, type TemplateResult } from 'lit';

export function signInForm(problem: string, signIn: (token: string) => void): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    signIn((event.target as HTMLFormElement).querySelector('input')!.value.trim());
  };
  return html`<form class="card sign-in" @submit=${submit}>
    <h1>Sign in</h1>
    <label>Admin token <input type="password" autocomplete="current-password" required autofocus></label>
    <p class="note">A campaign’s own token works here too. Whoever runs the server has the admin token: it is <code>ADMIN_TOKEN</code>, or the one printed at the first start. If it is lost, <code>arcade-elements-server new-token</code> makes another.</p>
    <p class="problem" role="alert">${problem}</p>
    <button class="button primary">Sign in</button>
  </form>`;
}
