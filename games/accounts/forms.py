"""The account pages' forms. They check what was typed."""

from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from games.accounts import credentials, logins
from games.common.errors import RefusalError
from games.common.rate_limits import address_of
from games.players import names

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text

_PASSWORD_ADVICE = _("At least 8 characters, and not a common one.")


class NameField(forms.CharField):
    def __init__(self, help_text: "Text") -> None:
        widget = forms.TextInput({"autocomplete": "username", "dir": "auto", "spellcheck": "false"})
        super().__init__(label=_("Name"), help_text=help_text, widget=widget)

    def clean(self, value: Any) -> str:
        try:
            return names.tidy_name(super().clean(value))
        except RefusalError as refusal:
            raise ValidationError(f"{refusal.message}.") from None


def _password_field(label: "Text", *, is_new: bool = False) -> forms.CharField:
    return forms.CharField(
        label=label,
        strip=False,
        help_text=_PASSWORD_ADVICE if is_new else "",
        widget=forms.PasswordInput(
            {"autocomplete": "new-password" if is_new else "current-password"}
        ),
    )


def _email_field(
    label: "Text", help_text: "Text" = "", *, required: bool = False
) -> forms.EmailField:
    widget = forms.EmailInput({"autocomplete": "email"})
    return forms.EmailField(
        label=label, help_text=help_text, required=required, max_length=254, widget=widget
    )


def _check_strength(form: forms.Form, field: str, name: str, email: str) -> None:
    if password := form.cleaned_data.get(field):
        try:
            # The real username is random: it is the player's name that a password must not echo.
            validate_password(password, User(username=name, email=email))
        except ValidationError as error:
            form.add_error(field, error)


class SignUpForm(forms.Form):
    name = NameField(_("Others see it beside your scores, and you log in with it."))
    password = _password_field(_("Password"), is_new=True)
    email = _email_field(_("Mail address (optional)"), _("Never shown to other players."))

    def clean(self) -> None:
        typed = self.cleaned_data
        _check_strength(self, "password", typed.get("name", ""), typed.get("email", ""))


class LoginForm(forms.Form):
    name = forms.CharField(
        label=_("Name or mail address"),
        max_length=254,
        widget=forms.TextInput(
            {"autocomplete": "username", "autocapitalize": "none", "dir": "auto"}
        ),
    )
    password = _password_field(_("Password"))


class RenameForm(forms.Form):
    name = NameField(_("Up to 30 characters, in any script."))


class EmailForm(forms.Form):
    email = _email_field(_("Mail address"), _("Leave it empty to remove it."))
    password = _password_field(_("Your password"))


class NewPasswordForm(forms.Form):
    new_password = _password_field(_("New password"), is_new=True)

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._user = user

    def clean(self) -> None:
        _check_strength(self, "new_password", self._user.player.name, self._user.email)


class ChangePasswordForm(NewPasswordForm):
    password = _password_field(_("Current password"))
    field_order = ("password", "new_password")


class ResetForm(forms.Form):
    email = _email_field(_("Mail address"), required=True)


class DeleteGuestForm(forms.Form):
    sure = forms.BooleanField(
        label=_("I understand that this cannot be undone"),
        error_messages={"required": _("Tick the box to confirm.")},
    )


class DeleteAccountForm(DeleteGuestForm):
    password = _password_field(_("Your password"))
    field_order = ("password", "sure")


class AdminLoginForm(AdminAuthenticationForm):
    """The admin's login has the site's limits, and keeps the guest's games as it does."""

    def clean(self) -> dict[str, Any]:
        if self.errors or self.request is None:
            return self.cleaned_data
        try:
            with credentials.counting_guess(
                self.cleaned_data["username"], address_of(self.request)
            ):
                super().clean()
            user = self.get_user()
            assert isinstance(user, User)
            logins.welcome_guest(self.request.session, user)
        except RefusalError as refusal:
            raise ValidationError(f"{refusal.message}.") from None
        return self.cleaned_data
